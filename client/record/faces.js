import { GAMES } from "../manifest.js";
import { FlatDie } from "../ui/die.js";
import { h, useMemo } from "../ui/preact.js";
import { figure, t } from "../ui/words.js";
import { heldIn, rollsOf, sourcesOf } from "./rolls.js";

/** @import { GameRecord } from "../protocol.js" */

/** How often each face came up. A held die was not rolled again, and one that players shared counts once. @param {GameRecord} record */
function countFaces(record) {
  const counts = [0, 0, 0, 0, 0, 0];
  const sources = sourcesOf(record);
  /** @type {Map<string, number>} */
  const drawn = new Map();
  for (const [at, roll] of rollsOf(record).entries()) {
    const { table, number } = sources[at];
    for (const [place, face] of roll.dice.entries()) {
      if (!heldIn(roll).includes(place)) drawn.set(`${table}:${number}:${place}`, face);
    }
  }
  for (const face of drawn.values()) counts[face - 1]++;
  return counts;
}

/** A bar for each face, against the mean and the middle 95% of fair dice. @param {{record: GameRecord}} props */
export function Faces({ record }) {
  const counts = useMemo(() => countFaces(record), [record]);
  const total = counts.reduce((sum, count) => sum + count);
  const mean = total / 6;
  const spread = 1.96 * Math.sqrt((total * 5) / 36);
  const [low, high] = [Math.max(0, Math.round(mean - spread)), Math.round(mean + spread)];
  const share = (/** @type {number} */ count) => `${(100 * count) / Math.max(1, high, ...counts)}%`;
  const { red } = GAMES[record.settings.game].dice;
  const row = (/** @type {number} */ count, /** @type {number} */ at) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, h(FlatDie, { face: at + 1, red })),
      h("td", null, h("span", { class: "record-bar", style: { "--count": share(count) } }), figure(count)),
    );
  const heading = (/** @type {"face" | "count"} */ key) =>
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, t(`record.${key}`)));
  return h(
    "section",
    { class: "stack record-faces" },
    h("h3", null, t("record.facesTitle")),
    h(
      "table",
      { style: { "--low": share(low), "--mean": share(mean), "--high": share(high) } },
      h("thead", null, h("tr", null, heading("face"), heading("count"))),
      h("tbody", null, counts.map(row)),
    ),
    h(
      "ul",
      { class: "muted" },
      h(
        "li",
        { class: "mean" },
        t("record.expected", { count: figure(total), mean: figure(Math.round(mean)) }),
      ),
      h("li", { class: "usual" }, t("record.usual", { low: figure(low), high: figure(high) })),
      record.entries.some((entry) => "held" in entry) && h("li", null, t("record.notHeld")),
    ),
  );
}
