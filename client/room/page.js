import { keep, kept } from "../net/kept.js";
import { useRefusal, useRoom } from "../net/room.js";
import { h, useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { useWakeLock } from "../ui/wake-lock.js";
import { t } from "../ui/words.js";
import { Banners, LinkBanner } from "./banners.js";
import { Bar } from "./bar.js";
import { DeadEnd } from "./dead-end.js";
import { kindOf, ownPlayers } from "./game.js";
import { Join } from "./join.js";
import { Lobby } from "./lobby.js";

/** @import { Room } from "../net/room.js" */
/** @import { Props } from "./game.js" */

// Routine, or shown as a banner or a page.
const UNSPOKEN = [
  "stale",
  "wrong_phase",
  "unavailable",
  "no_room",
  "removed",
  "newer_format",
  "too_many_spectators",
];

/** @param {{room: Room, Display?: import("../ui/preact.js").ComponentType<Props>}} props */
export function Page({ room, Display }) {
  const state = useRoom(room);
  useRefusal(room, ({ code, message }) => UNSPOKEN.includes(code) || toast(message));
  useWakeLock(state?.room.phase === "playing" && room.connection !== "closed");
  if (room.connection === "closed") return h(DeadEnd, { room });
  if (!state) return h("div", { class: "room" }, h(LinkBanner, { room }), h(Waiting, null));
  if (Display && state.room.party) return [h(LinkBanner, { room }), h(Display, { room, state })];
  return h(Seat, { room, state });
}

const Waiting = () => h("p", { class: "waiting", role: "status" }, t("room.connecting"));

/** The room as a player, host or spectator has it. @param {Props} props */
function Seat({ room, state }) {
  const { game } = room;
  const view = state.room;
  const [watching, setWatching] = useState(kept(room.code).watching);
  const watch = (/** @type {boolean} */ watching) => {
    keep(room.code, { watching });
    setWatching(watching);
  };
  const seatless = !ownPlayers(state).length;
  const asking = seatless && !watching && !(state.host && (view.party || view.settings.local));
  const inLobby = view.phase === "lobby";

  const screen = () => {
    if (asking) return h(Join, { room, state, onWatch: () => watch(true) });
    if (inLobby) return h(view.settings.local ? Waiting : (game.Lobby ?? Lobby), { room, state });
    return (view.table || view.party) && h(game.Table, { room, state, key: view.games });
  };
  return h(
    "div",
    { class: "room", "data-phase": view.phase, "data-connection": room.connection },
    h(
      "header",
      null,
      h("h1", { class: "visually-hidden" }, t(`ui.${kindOf(view)}`)),
      h(Bar, { room, state }),
      h(Banners, { room, state, onSit: seatless && !asking && !state.host ? () => watch(false) : undefined }),
    ),
    h(
      "main",
      { class: "stage", key: asking ? "door" : inLobby ? "lobby" : "table" },
      (asking || (inLobby && !game.Lobby)) && game.Backdrop && h(game.Backdrop, null),
      screen(),
    ),
  );
}
