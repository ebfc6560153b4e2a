/**
 * @import { ChartRow, MooncakeSettings } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */

import { useReply } from "../../net/reply.js";
import { DiceRow } from "../../ui/die.js";
import { h } from "../../ui/preact.js";
import { figure, t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { throwName, tierName, tierSubtitle } from "../names.js";
import { ofTier, TIERS } from "../prizes.js";
import { RulesList } from "./house-rules.js";

const THROWS = 6 ** 6;

/** The rank chart and this room's rules. @param {Props} props */
export function Rules({ state }) {
  const settings = /** @type {MooncakeSettings} */ (state.room.settings);
  return h(
    "div",
    { class: "stack" },
    h("p", null, t("setup.howTo")),
    h(
      "div",
      { class: "mc-columns columns" },
      h("section", { class: "stack" }, h("h3", null, t("setup.chart")), h(Chart, { settings })),
      h(
        "section",
        { class: "stack" },
        h("h3", null, t("setup.within")),
        h("p", null, t(`setup.within_${settings.rules}`)),
        h("h3", null, t("setup.houseRules")),
        h(RulesList, { settings }),
      ),
    ),
  );
}

/** @param {{ settings: MooncakeSettings }} props */
function Chart({ settings: { rules, prizes } }) {
  const { reply, error } = useReply(`mooncake/chart?rules=${rules}`);
  if (!reply) return h("p", { role: "status" }, error);
  /** @type {ChartRow[]} */
  const rows = reply;
  return [...TIERS, null].map((tier) => {
    const items = ofTier(prizes ?? [], tier ?? 0).flatMap((prize) => prize.name || []);
    return h(
      "div",
      { class: "mc-chart" },
      h(
        "h4",
        null,
        tier
          ? [
              h(Cake, { tier }),
              tierName(tier),
              h("small", null, items.join(", ") || tierSubtitle(tier, rules)),
            ]
          : t("setup.noPrize"),
      ),
      h("ul", null, rows.filter((row) => row.tier === tier).map(chartLine)),
    );
  });
}

/** @param {ChartRow} row */
function chartLine(row) {
  const odds = t("setup.oneIn", { count: figure(Math.round(THROWS / row.ways)) });
  return h(
    "li",
    null,
    h(DiceRow, { dice: row.example, red: true, match: row.match }),
    h("span", null, h("b", null, throwName(row)), h("small", null, odds)),
  );
}
