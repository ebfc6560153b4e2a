import { lazy } from "../ui/lazy.js";
import { fold } from "./fold.js";
import { Table } from "./table.js";

const Guide = lazy(() => import("./guide/guide.js"));
const Setup = lazy(() => import("./setup.js"));

/** @type {import("../room/game.js").Game} */
export default { fold, Table, Setup, Rules: Guide };
