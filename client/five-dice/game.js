import { FIVE_DICE_MAX_SEATS } from "../constants.js";
import { lazy } from "../ui/lazy.js";
import { t } from "../ui/words.js";
import { fold } from "./fold.js";
import { outcome, sources } from "./record.js";
import { Table } from "./table.js";

/** @type {import("../manifest.js").Game} */
export default {
  dice: { count: 5, red: false, faces: [5, 6, 3] },
  maxSeats: FIVE_DICE_MAX_SEATS,
  loadHome: () => import("./home.js"),
  fold,
  Table,
  Rules: lazy(() => import("./guide/guide.js")),
  Setup: lazy(() => import("./setup.js")),
  Options: lazy(() => import("./options.js")),
  Screen: lazy(() => import("./screen/screen.js")),
  scoreUnit: () => t("season.points"),
  record: { outcome, sources },
};
