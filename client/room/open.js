import { GAMES } from "../manifest.js";
import { keepToken } from "../net/identity.js";
import { isOver, keep, kept, listRoom } from "../net/kept.js";
import { Room } from "../net/room.js";
import { seal } from "../net/seals.js";
import { asParty } from "../party/format.js";
import { reportVisibility } from "../push/visibility.js";
import { confirm } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h, render } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { kindOf } from "./game.js";
import { Page } from "./page.js";

const TableCards = lazy(() => import("../party/table-cards.js"));

/** Pages with no seat and no top bar, in the rooms that have them. @type {Record<string, import("./page.js").DisplayOf>} */
const DISPLAYS = {
  screen: ({ game }) => game.Screen,
  desk: ({ game }) => game.Desk,
  cards: ({ state }) => (state.room.party ? TableCards : undefined),
};

/** @param {import("../protocol.js").View} view */
const gameOf = ({ game, party }) => (party ? asParty(GAMES[game]) : GAMES[game]);

/** @param {HTMLElement} app @param {import("../early.js").Visit} visit */
export async function openRoom(app, visit) {
  const { code, page, offered, fresh } = visit;
  if (offered && (await confirm({ title: t("room.switch_seat"), text: t("room.switch_seat_text") }))) {
    keepToken(code, offered);
    return location.reload();
  }
  const displayOf = Object.hasOwn(DISPLAYS, page) ? DISPLAYS[page] : undefined;
  const room = new Room(visit, gameOf);
  // The page says what kind of room this is, so a newcomer can be asked their name before the socket answers.
  const { game, kind } = /** @type {{game: string, kind?: ReturnType<typeof kindOf>}} */ (
    document.documentElement.dataset
  );
  const expected = fresh && !displayOf && kind ? { kind, game: GAMES[game] } : undefined;
  // Each task is done once for each value of its key.
  const done = new Set();
  /** @type {(key: unknown[], task: (room: Room) => void) => void} */
  const once = (key, task) => {
    if (done.has(String(key))) return;
    done.add(String(key));
    task(room);
  };
  room.subscribe(() => {
    if (room.connection === "closed") return listRoom(code);
    if (!room.state) return;
    const view = room.state.room;
    document.documentElement.dataset.game = view.game;
    room.game.onSettings?.(room.draft.settings);
    if (displayOf) return;
    once([view.seed_hash, view.games, view.phase, isMember(room)], () => seal(room, isMember(room)));
    once([view.phase, view.games, view.settings.keep, isMember(room)], remember);
    if (view.settings.local && view.phase === "lobby" && room.state.host) once([view.games], startLocal);
  });
  render(h(Page, { room, displayOf, expected }), app);
  reportVisibility(room);
  room.listen();
}

/** @param {Room} room */
const isMember = ({ state }) => state.host || state.you.length + state.benched.length > 0;

/** @param {Room} room */
function remember(room) {
  const view = room.state.room;
  const { local } = view.settings;
  const member = isMember(room);
  const over = isOver({ ...view.settings, phase: view.phase, member });
  keep(room.code, { member });
  listRoom(
    room.code,
    local && view.phase === "finished" ? undefined : { code: room.code, kind: kindOf(view), local, over },
  );
}

/** A game on one device has no lobby: the home page has asked who is playing. @param {Room} room */
function startLocal(room) {
  const { settings, games } = room.state.room;
  const names = kept(room.code).names ?? new URLSearchParams(location.search).getAll("name");
  const people = names.length || (settings.fill_bots ? 1 : settings.seats);
  for (let n = room.state.you.length + 1; n <= people; n++) {
    const unnamed = people === 1 ? t("room.player") : t("room.player_n", { n });
    // The two have one id, so the second counts only if the first is refused.
    for (const name of [names[n - 1]?.trim(), unnamed])
      if (name) room.send({ type: "sit", name, id: `local-${n}` });
  }
  room.send({ type: "start", game: games + 1 });
}
