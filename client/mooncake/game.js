import { MOONCAKE_MAX_AT_ONE_BOWL } from "../constants.js";
import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Bowl } from "./bowl.js";
import { Cake } from "./cake.js";
import { Desk, HandoutButton, Rules, Tickets } from "./dialogs.js";
import { fold } from "./fold.js";
import { nameTiersBy, throwName } from "./names.js";
import { tables } from "./party/tables.js";
import { PrizeList } from "./prize-lists.js";
import { confirmStart } from "./setup/start.js";
import { Ornaments, Sky } from "./sky.js";
import { Progress } from "./standing.js";
import { Table } from "./table.js";
import { ThrowDice } from "./throw-dice.js";

/** @param {import("../protocol.js").MooncakeSettings} settings */
const hasRealPrizes = ({ prizes, final_prizes }) => prizes !== null || final_prizes.length > 0;

/** @type {import("../manifest.js").Game} */
export default {
  dice: { count: 6, red: true, faces: [4, 1, 4] },
  maxSeats: MOONCAKE_MAX_AT_ONE_BOWL,
  grows: ({ seats }) => seats === MOONCAKE_MAX_AT_ONE_BOWL,
  onSettings: nameTiersBy,
  loadHome: () => import("./home.js"),
  fold,
  Table,
  keepClear: ".mc-bowl, .mc-caption, .mc-throw",
  Rules,
  Centrepiece: () => h(Bowl, { thrown: null }),
  Overview: lazy(() => import("./setup/overview.js").then((module) => module.Overview)),
  Options: lazy(() => import("./setup/options.js").then((module) => module.Options)),
  Screen: lazy(() => import("./screen/television.js")),
  Desk,
  Backdrop: Sky,
  Ornaments,
  leaveWarning: () => t("mooncake.prizes_forfeit"),
  hasRealPrizes,
  confirmStart,
  scoreUnit: () => t("season.prizes"),
  record: {
    loadWording: () => import("./record.js"),
    prizes: true,
    spillFits: ({ rank }, spill, { out_of_bowl }) => (rank === 0) === spill < out_of_bowl,
  },
  party: {
    Table,
    Rules: lazy(() => import("./party/rules.js").then((module) => module.Rules)),
    Settings: lazy(() => import("./party/settings.js").then((module) => module.Settings)),
    Plan: lazy(() => import("./party/plan.js").then((module) => module.Plan)),
    Round: lazy(() => import("./screen/round.js")),
    Final: lazy(() => import("./screen/final.js")),
    Champion: lazy(() => import("./screen/champion.js")),
    tables,
    Overview: lazy(() => import("./party/overview.js")),
    Story: lazy(() => import("./party/story.js")),
    Progress,
    HandoutButton,
    Tickets,
    PrizeList,
    Dice: ThrowDice,
    markName: throwName,
    Trophy: Cake,
  },
};
