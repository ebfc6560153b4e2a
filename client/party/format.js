import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { Frame } from "./frame.js";
import { GuestLobby } from "./lobby.js";
import { Placement } from "./placement.js";
import { Backdrop, partsOf } from "./view.js";

/** @import { Game } from "../manifest.js" */

const HostLobby = lazy(() => import("./host/lobby.js").then((module) => module.HostLobby));
const Screen = lazy(() => import("./screen.js"));

/** A game's manifest, with a party's screens in place of those for one table. @param {Game} game @returns {Game} */
export const asParty = (game) => ({
  ...game,
  Lobby: (props) => [
    h(Backdrop, props),
    h(Placement, props),
    h(props.state.host ? HostLobby : GuestLobby, props),
  ],
  Table: (props) => [props.state.room.phase === "playing" && h(Placement, props), h(Frame, props)],
  Screen,
  Rules: (props) => h(partsOf(props.room).Rules, props),
});
