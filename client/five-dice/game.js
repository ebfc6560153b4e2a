import { FIVE_DICE_MAX_SEATS } from "../constants.js";
import { Die } from "../ui/die.js";
import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { fold } from "./fold.js";
import { grows } from "./seats.js";
import { sources } from "./sources.js";
import { Table } from "./table.js";

/** @type {import("../manifest.js").Game} */
export default {
  dice: { count: 5, red: false, faces: [5, 6, 3] },
  maxSeats: FIVE_DICE_MAX_SEATS,
  loadHome: () => import("./home.js"),
  grows,
  fold,
  Table,
  keepClear: ".fd-stage, .fd-prompt, .fd-controls",
  Rules: lazy(() => import("./guide/guide.js")),
  Centrepiece: () =>
    h(
      "div",
      { class: "fd-centrepiece" },
      [6, 3, 5].map((face) => h(Die, { face, spin: 1 })),
    ),
  Overview: lazy(() => import("./ways.js").then((module) => module.Overview)),
  Options: lazy(() => import("./options.js")),
  Screen: lazy(() => import("./screen/screen.js")),
  scoreUnit: () => t("season.points"),
  record: { loadWording: () => import("./record.js"), sources },
};
