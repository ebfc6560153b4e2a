import { usePage, useTicks } from "../../party/screen/pages.js";
import { Fit } from "../../ui/fit.js";
import { Picture, slotOf } from "../../ui/picture.js";
import { h } from "../../ui/preact.js";
import { figure, t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { prizeLine, prizeName, tierName } from "../names.js";
import { TIERS } from "../prizes.js";
import "./prizes.css";

/**
 * @import { Prize } from "../../protocol.js"
 * @typedef {import("../../protocol.js").Stocked & {left: number}} Line
 */

const MOST_ON_SHOW = 4;

/** A prize's photo, or else the mooncake of its tier, `--photo` wide. @param {{prize: {tier: number, name: string}}} props */
export const PrizeArt = ({ prize }) =>
  h(
    "span",
    { class: "mc-art" },
    h(Picture, { slot: slotOf(prize), large: true }, h(Cake, { tier: prize.tier })),
  );

/** What is left to win. A long list has one row a tier, whose items take turns. @param {{lines: Line[]}} props */
export function Stock({ lines }) {
  const ticks = useTicks();
  const inTurn = (/** @type {number} */ tier) => {
    const all = lines.filter((line) => line.tier === tier);
    const left = all.filter((line) => line.left);
    return left[ticks % left.length] ?? all[0] ?? [];
  };
  const rows = lines.length > TIERS.length ? TIERS.flatMap(inTurn) : lines;
  const row = (/** @type {Line} */ line) =>
    h(
      "li",
      {
        class: line.left ? "" : "empty",
        "data-tier": line.tier,
        style: { "--share": line.left / line.count },
      },
      h(PrizeArt, { prize: line }),
      h(Fit, null, h("bdi", null, prizeName(line)), line.name && h("small", null, tierName(line.tier))),
      h("b", { key: line.left }, figure(line.left)),
    );
  return h(
    "section",
    { class: "mc-stock lacquer", style: { "--rows": rows.length } },
    h("h2", null, t("screen.left")),
    h("ul", null, rows.map(row)),
  );
}

/** A few prizes, as large as there is room for. @param {{title: string, prizes: Prize[]}} props */
export function Showcase({ title, prizes }) {
  const { items, size } = usePage(prizes, MOST_ON_SHOW);
  const item = (/** @type {Prize} */ prize) =>
    h("li", { key: prize.name }, h(PrizeArt, { prize }), h(Fit, null, h("bdi", null, prizeLine(prize))));
  return h(
    "section",
    { class: "mc-showcase lacquer", "data-items": size },
    h("h2", null, title),
    h("ul", null, items.map(item)),
  );
}
