import { keep, kept } from "../net/kept.js";
import { useRefusal, useRoom } from "../net/room.js";
import { Later } from "../ui/later.js";
import { showPicturesOf } from "../ui/picture.js";
import { h, useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { useWakeLock } from "../ui/wake-lock.js";
import { t } from "../ui/words.js";
import { Banners, LinkBanner } from "./banners.js";
import { Bar } from "./bar.js";
import { Closed } from "./closed.js";
import { kindOf, ownPlayers } from "./game.js";
import { isAboutName, Join } from "./join.js";
import { Lobby } from "./lobby.js";

/** @import { Room } from "../net/room.js" */
/** @import { Props } from "./game.js" */
/** @import { Entrance } from "./join.js" */
/** @typedef {(room: Room) => import("../ui/preact.js").ComponentType<Props> | undefined} DisplayOf */

// Routine, or shown as a banner or a page.
const NO_TOAST = [
  "stale",
  "wrong_phase",
  "unavailable",
  "no_room",
  "removed",
  "newer_format",
  "too_many_spectators",
];
// Reasons that are put to the player as a question.
const ASKED = ["namesake", "would_end"];

/**
 * @param {object} props
 * @param {Room} props.room
 * @param {DisplayOf} [props.displayOf]
 * @param {Entrance} [props.expected] For a newcomer, until the first welcome.
 */
export function Page({ room, displayOf, expected }) {
  const state = useRoom(room);
  showPicturesOf(state?.room);
  useRefusal(room, (refusal) => {
    const onForm = isAboutName(refusal) && !state?.host && !state?.you.length;
    if (!NO_TOAST.includes(refusal.code) && !onForm && !ASKED.includes(`${refusal.reason}`))
      toast(refusal.message);
  });
  useWakeLock(state?.room.phase === "playing" && room.connection !== "closed");
  if (room.connection === "closed") return h(Closed, { room });
  const Display = state && displayOf?.(room);
  if (Display) return [h(LinkBanner, { room }), h(Display, { room, state })];
  return h(RoomPage, { room, state, expected });
}

const Waiting = () => h("p", { class: "waiting", role: "status" }, t("room.connecting"));

/**
 * The room as a player, host or spectator has it. The name form keeps its place when the first welcome
 * comes, so that what is being typed is not lost.
 * @param {{room: Room, state: Props["state"] | null, expected?: Entrance}} props
 */
function RoomPage({ room, state, expected }) {
  const [watching, setWatching] = useState(kept(room.code).watching);
  const watch = (/** @type {boolean} */ watching) => {
    keep(room.code, { watching });
    setWatching(watching);
  };
  const view = state?.room;
  const entrance = view ? { kind: kindOf(view), game: room.game } : expected;
  const seatless = !state || !ownPlayers(state).length;
  const asking = entrance && seatless && !watching && !(state?.host && (view?.party || view?.settings.local));
  const inLobby = view?.phase === "lobby";
  const game = entrance?.game;

  const screen = () => {
    if (asking) return h(Join, { room, state, ...entrance, onWatch: () => watch(true) });
    if (!state || (inLobby && view.settings.local)) return h(Waiting, null);
    if (inLobby) return h(room.game.Lobby ?? Lobby, { room, state });
    return (
      (view?.table || view?.party || view?.board) && h(room.game.Table, { room, state, key: view.games })
    );
  };
  const onSit = seatless && !asking && !state?.host ? () => watch(false) : undefined;
  return h(
    "div",
    { class: "room", "data-phase": view?.phase, "data-connection": room.connection },
    h(
      "header",
      null,
      view && h("h1", { class: "visually-hidden" }, t(`ui.${kindOf(view)}`)),
      state && h(Later, null, h(Bar, { room, state })),
      state ? h(Banners, { room, state, onSit }) : h(LinkBanner, { room }),
    ),
    h(
      "main",
      { class: "stage", key: asking ? "join" : inLobby ? "lobby" : "table" },
      (asking || (inLobby && !game?.Lobby)) && game?.Backdrop && h(game.Backdrop, { bare: !asking }),
      screen(),
    ),
  );
}
