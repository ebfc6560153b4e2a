/** @import { Prize } from "../../protocol.js" */
import { Picture, slotOf } from "../../ui/picture.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { prizeLine, prizeName, tierName } from "../names.js";
import { ofTier, TIERS, total } from "../prizes.js";

/** What a room with no list plays for, and what a new list starts from. */
export const CAKES = TIERS.map((tier) => ({ tier, name: "", count: 2 ** (tier - 1) }));

/** What is played for: a list of prizes, or else the cakes in a row. @param {{ prizes: Prize[] | null }} props */
export function Stakes({ prizes }) {
  if (prizes) return h(PrizeSummary, { prizes });
  const cakes = CAKES.map(({ tier, count }) =>
    h(
      "li",
      { title: tierName(tier) },
      h(Cake, { tier }),
      h("span", { class: "visually-hidden" }, tierName(tier)),
      h("b", null, count),
    ),
  );
  return [h("ul", { class: "mc-cakes" }, cakes), h("p", { class: "mc-remarks muted" }, t("setup.forFun"))];
}

/** A list of prizes, a line to a tier. @param {{ prizes: Prize[] }} props */
export function PrizeSummary({ prizes }) {
  const rows = TIERS.filter((tier) => tier === 1 || ofTier(prizes, tier).length).map((tier) => {
    const items = ofTier(prizes, tier);
    const named = items.some((prize) => prize.name)
      ? items.map(items.length > 1 ? prizeLine : prizeName).join(", ")
      : "";
    const about = items.length ? named : t("setup.titleOnly");
    return h(
      "li",
      null,
      h(Picture, { slot: slotOf(items[0] ?? { name: "" }) }, h(Cake, { tier })),
      h("span", null, about ? [h("small", null, tierName(tier)), h("bdi", null, about)] : tierName(tier)),
      h("b", null, total(items) || ""),
    );
  });
  return h("ul", { class: "mc-summary" }, rows);
}
