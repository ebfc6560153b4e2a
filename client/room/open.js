import { GAMES } from "../manifest.js";
import { keepToken } from "../net/identity.js";
import { keep, kept, keptSeal, listRoom } from "../net/kept.js";
import { randomHex } from "../net/random.js";
import { Room } from "../net/room.js";
import { asParty } from "../party/format.js";
import { confirm } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h, render } from "../ui/preact.js";
import { load } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { kindOf } from "./game.js";
import { Page } from "./page.js";

/** @import { Props } from "./game.js" */

/** Pages with no seat and no top bar. @type {Record<string, import("../ui/preact.js").ComponentType<Props>>} */
const DISPLAYS = {
  screen: lazy(() => import("../party/screen.js")),
  cards: lazy(() => import("../party/table-cards.js")),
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
  const Display = Object.hasOwn(DISPLAYS, page) ? DISPLAYS[page] : undefined;
  const room = new Room(visit, gameOf);
  // The page says what kind of room this is, so a newcomer can be asked their name before the socket answers.
  const { game, kind } = /** @type {{game: string, kind?: ReturnType<typeof kindOf>}} */ (
    document.documentElement.dataset
  );
  const expected = fresh && !Display && kind ? { kind, game: GAMES[game] } : undefined;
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
    if (Display) return;
    once([view.seed_hash, view.games, view.phase, isMember(room)], seal);
    once([view.phase, view.games, isMember(room)], remember);
    if (view.settings.local && view.phase === "lobby" && room.state.host) once([view.games], startLocal);
  });
  render(h(Page, { room, Display, expected }), app);
  room.listen();
}

/** @param {Room} room */
const isMember = ({ state }) => state.host || state.you.length + state.benched.length > 0;

/** Keep the hash of a game's seed as first seen, and add a salt while there is time. @param {Room} room */
function seal(room) {
  const { code, phase, games, seed_hash: hash } = room.state.room;
  const early = phase !== "playing";
  const game = early ? games + 1 : games;
  if (keptSeal(code, game - 1)?.hash === hash) return; // the game has ended, and the next is not yet sealed
  const seen = keptSeal(code, game) ?? { hash, salt: null, early };
  if (early && isMember(room)) {
    seen.salt ??= randomHex();
    room.send({ type: "salt", seed_hash: hash, salt: seen.salt });
  }
  keep(code, { seals: { ...kept(code).seals, [game]: seen } });
}

/** @param {Room} room */
function remember(room) {
  const view = room.state.room;
  const { local } = view.settings;
  keep(room.code, { member: isMember(room) });
  listRoom(
    room.code,
    local && view.phase === "finished" ? undefined : { code: room.code, kind: kindOf(view), local },
  );
}

/** A game on one device has no lobby: one person faces the bots, or people fill every seat. @param {Room} room */
function startLocal(room) {
  const { settings, games } = room.state.room;
  const people = settings.fill_bots ? 1 : settings.seats;
  for (let n = room.state.you.length + 1; n <= people; n++) {
    const name = people === 1 ? load("name", t("room.player")) : t("room.player_n", { n });
    room.send({ type: "sit", name, id: `local-${n}` });
  }
  room.send({ type: "start", game: games + 1 });
}
