import { lazy } from "../ui/lazy.js";
import { fold } from "./fold.js";
import { HomePanel } from "./home.js";
import { outcome } from "./record.js";
import { Table } from "./table.js";

/** @type {import("../manifest.js").Game} */
export default {
  dice: { count: 5, red: false, faces: [5, 6, 3] },
  mostSeats: 6,
  HomePanel,
  fold,
  Table,
  Rules: lazy(() => import("./guide/guide.js")),
  Setup: lazy(() => import("./setup.js")),
  takeOver: true,
  record: { outcome },
};
