/**
 * @import { Bowl, Prize } from "../protocol.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 * @import { Rules } from "./names.js"
 */

import { Picture, slotOf } from "../ui/picture.js";
import { h } from "../ui/preact.js";
import { Measured } from "../ui/size.js";
import { t } from "../ui/words.js";
import { Cake } from "./cake.js";
import { prizeLine, prizeName, tierName, tierShort, tierSubtitle } from "./names.js";
import { awards, grandPrize, ofTier, TIERS, unclaimed } from "./prizes.js";

/** The most cakes drawn for each tier. A larger stock empties in proportion. */
const ROOM_FOR = { upright: [1, 2, 4, 6, 9, 12], list: [1, 2, 2, 3, 3, 3] };

/**
 * The prizes left: a line for each tier, or `upright` as a cabinet. The children go under the Grand Prize.
 * @param {{ table: Bowl, rules: Rules, upright: boolean, children?: ComponentChildren }} props
 */
export function Shelf({ table, rules, upright, children }) {
  const stock = [...grandPrize(table), ...table.stock];
  const remaining = unclaimed(table);
  const form = upright ? "upright" : "list";
  const tiers = TIERS.filter((tier) => awards(stock, tier)).map((tier) => {
    const [stocked, left] = [awards(stock, tier), awards(remaining, tier)];
    const places = Math.min(stocked, ROOM_FOR[form][tier - 1]);
    const cakes = Math.ceil((places * left) / stocked);
    const items = ofTier(left ? remaining : stock, tier).filter((prize) => prize.name);
    const tray = Array.from({ length: places }, (_, at) =>
      h("span", { class: at < cakes ? "" : "gone" }, h(Cake, { tier })),
    );
    return h(
      "li",
      { key: tier, class: left ? "" : "empty", "data-tier": tier },
      h("span", { class: "visually-hidden" }, t("mooncake.leftOf", { tier: tierName(tier), left, stocked })),
      h(
        "span",
        { class: "mc-tray" },
        !upright && items.length > 0 ? h(Picture, { slot: slotOf(items[0]) }, tray) : tray,
      ),
      h(
        "span",
        { class: "mc-label", "data-short": tierShort(tier) },
        h(
          "span",
          null,
          h("span", { "aria-hidden": true }, tierName(tier)),
          " ",
          h(
            "small",
            null,
            (upright ? items.map(prizeName).join(", ") : inBrief(items)) || tierSubtitle(tier, rules),
          ),
        ),
        h("b", { key: left, "aria-hidden": true }, left),
      ),
      tier === 1 && children,
    );
  });
  const shelf = h(
    "ul",
    { class: `mc-shelf ${form}`, style: { "--tiers": tiers.length }, "aria-label": t("mooncake.shelf") },
    tiers,
  );
  return upright ? h(Measured, { class: "mc-cabinet" }, shelf) : shelf;
}

/** The item that is won next, with a sign of any others. @param {Prize[]} items Of one tier. */
function inBrief([first, ...others]) {
  if (!first) return "";
  return `${first.tier === 1 ? prizeLine(first) : first.name}${others.length ? ", …" : ""}`;
}
