import { fold } from "../mooncake/fold.js";
import { Sky } from "../mooncake/sky.js";
import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { Frame } from "./frame.js";
import { GuestLobby } from "./lobby.js";

/** @import { Game, Props } from "../room/game.js" */

const HostLobby = lazy(() => import("./host/lobby.js").then((module) => module.HostLobby));

/** @param {Props} props */
const Lobby = (props) => [h(Sky, { bare: true }), h(props.state.host ? HostLobby : GuestLobby, props)];

/** @type {Game} */
export default {
  fold,
  Lobby,
  Table: Frame,
  Setup: lazy(() => import("./host/settings.js").then((module) => module.Settings)),
  Rules: lazy(() => import("./rules.js").then((module) => module.Rules)),
  Backdrop: () => h(Sky, null),
};
