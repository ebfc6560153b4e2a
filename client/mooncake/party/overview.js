import { viewOf } from "../../party/view.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { PrizeList } from "../prize-lists.js";
import { PrizeSummary } from "../setup/summary.js";
import { Steps } from "./steps.js";

/** What a party's guest reads while waiting. @param {import("../../room/game.js").Props} props */
export default function Overview({ state }) {
  const { settings } = viewOf(state);
  const banquet = settings.playoffs === "banquet";
  const final = banquet ? settings.final_prizes : [];
  const heading = banquet && !settings.split_prizes ? "party.tablePrizes" : "party.allPrizes";
  return [
    h("section", { class: "mc-steps stack" }, h(Steps, { settings })),
    (settings.prizes || final.length > 0) &&
      h(
        "section",
        { class: "mc-setup lacquer stack" },
        settings.prizes && [h("h3", null, t(heading)), h(PrizeSummary, { prizes: settings.prizes })],
        final.length > 0 && [
          h("h3", null, t("party.finalPrizes")),
          h(PrizeList, { prizes: final, none: "" }),
        ],
      ),
  ];
}
