import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { Rules } from "./dialogs.js";
import { fold } from "./fold.js";
import { Sky } from "./sky.js";
import { Table } from "./table.js";

const Setup = lazy(() => import("./setup/setup.js").then((module) => module.Setup));

/** @type {import("../room/game.js").Game} */
export default { fold, Table, Setup, Rules, Backdrop: () => h(Sky, null) };
