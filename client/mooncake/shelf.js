/**
 * @import { Bowl } from "../protocol.js"
 * @import { Rules } from "./names.js"
 */

import { h } from "../ui/preact.js";
import { Measured } from "../ui/size.js";
import { t } from "../ui/words.js";
import { Cake } from "./cake.js";
import { prizeName, tierName, tierShort, tierSubtitle } from "./names.js";
import { awards, grandPrize, ofTier, TIERS, unclaimed } from "./prizes.js";

/** The most cakes drawn for each tier. A larger stock empties in proportion. */
const ROOM_FOR = [1, 2, 4, 6, 9, 12];

/** The prizes left: in a row, or `upright` as a cabinet. @param {{ table: Bowl, rules: Rules, upright: boolean }} props */
export function Shelf({ table, rules, upright }) {
  const stock = [...grandPrize(table), ...table.stock];
  const remaining = unclaimed(table);
  const tiers = TIERS.filter((tier) => awards(stock, tier)).map((tier) => {
    const [stocked, left] = [awards(stock, tier), awards(remaining, tier)];
    const places = Math.min(stocked, ROOM_FOR[tier - 1]);
    const cakes = Math.ceil((places * left) / stocked);
    const items = ofTier(left ? remaining : stock, tier).filter((prize) => prize.name);
    return h(
      "li",
      { key: tier, class: left ? "" : "empty", "data-tier": tier },
      h("span", { class: "visually-hidden" }, t("mooncake.leftOf", { tier: tierName(tier), left, stocked })),
      h(
        "span",
        { class: "mc-tray" },
        Array.from({ length: places }, (_, at) =>
          h("span", { class: at < cakes ? "" : "gone" }, h(Cake, { tier })),
        ),
      ),
      h(
        "span",
        { class: "mc-label", "aria-hidden": true },
        upright
          ? h(
              "span",
              null,
              tierName(tier),
              h("small", null, items.map(prizeName).join(", ") || tierSubtitle(tier, rules)),
            )
          : h("span", null, tierShort(tier)),
        h("b", { key: left }, left),
      ),
    );
  });
  const shelf = h(
    "ul",
    {
      class: upright ? "mc-shelf upright" : "mc-shelf",
      style: { "--tiers": tiers.length },
      "aria-label": t("mooncake.shelf"),
    },
    tiers,
  );
  return upright ? h(Measured, { class: "mc-cabinet" }, shelf) : shelf;
}
