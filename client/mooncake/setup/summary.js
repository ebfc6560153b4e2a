/** @import { Prize } from "../../protocol.js" */
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { prizeLine, tierName } from "../names.js";
import { ofTier, TIERS, total } from "../prizes.js";

/** A list of prizes, a line to a tier. @param {{ prizes: Prize[] }} props */
export function PrizeSummary({ prizes }) {
  const rows = TIERS.map((tier) => {
    const items = ofTier(prizes, tier);
    const named = items.some((prize) => prize.name) ? items.map(prizeLine).join(", ") : "";
    const about = items.length ? named : t(tier === 1 ? "setup.titleOnly" : "setup.emptyTier");
    return h(
      "li",
      null,
      h(Cake, { tier }),
      h("span", null, about ? [h("small", null, tierName(tier)), h("bdi", null, about)] : tierName(tier)),
      h("b", null, total(items) || ""),
    );
  });
  return h("ul", { class: "mc-summary" }, rows);
}
