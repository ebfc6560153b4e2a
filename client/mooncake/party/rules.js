import { viewOf } from "../../party/view.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { PrizeList } from "../prize-lists.js";
import { Rules as BowlRules } from "../setup/rules.js";
import { Steps } from "./steps.js";

/** The playoffs, then the rules of the bowl. @param {import("../../room/game.js").Props} props */
export function Rules({ room, state }) {
  const { settings } = viewOf(state);
  const prizes = settings.playoffs === "banquet" ? settings.final_prizes : [];
  return h(
    "div",
    { class: "stack" },
    h(Steps, { settings }),
    prizes.length > 0 && [h("h3", null, t("party.finalPrizes")), h(PrizeList, { prizes, none: "" })],
    h(BowlRules, { room, state }),
  );
}
