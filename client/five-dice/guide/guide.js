import { useFreshReply } from "../../net/reply.js";
import { Tabs } from "../../ui/controls.js";
import { DiceRow } from "../../ui/die.js";
import { h, useState } from "../../ui/preact.js";
import { figure, t } from "../../ui/words.js";
import { boxName } from "../boxes.js";
import { Keys } from "../controls.js";
import { figures } from "../figures.js";
import { Ink } from "../ink.js";
import { Waiting } from "../waiting.js";
import "./guide.css";

/** @import { ComponentChild } from "../../ui/preact.js" */

/** A box, dice that fit it, those of them that count, and what it pays. */
const EXAMPLES = /** @type {const} */ ([
  ["upper", "55523", "012", 15],
  ["three_kind", "66641", "01234", 23],
  ["four_kind", "33335", "01234", 17],
  ["full_house", "22255", "01234", 25],
  ["small_straight", "12346", "0123", 30],
  ["large_straight", "23456", "01234", 40],
  ["yacht", "44444", "01234", 50],
  ["chance", "65631", "01234", 21],
]);

/** @param {string} dice @param {string} match */
const example = (dice, match) => h(DiceRow, { dice: [...dice].map(Number), match: [...match].map(Number) });

/** @param {string} title @param {string} text @param {ComponentChild} [picture] */
const point = (title, text, picture) =>
  h("li", null, h("div", { class: "row" }, h("h3", null, title), picture), h("p", null, text));

function Rules() {
  return [
    h(
      "ol",
      { class: "steps stack" },
      point(t("guide.rollTitle"), t("guide.rollText"), example("52535", "01234")),
      point(t("guide.holdTitle"), t("guide.holdText"), example("52535", "024")),
      point(t("guide.writeTitle"), t("guide.writeText"), example("52525", "01234")),
    ),
    h("p", null, t("guide.goal")),
    h("h3", null, t("guide.bonuses")),
    h("p", null, t("guide.upperBonus")),
    h("p", null, t("guide.yachtBonus")),
    h("h3", null, t("guide.joker")),
    h("p", null, t("guide.jokerText")),
    h(
      "ol",
      null,
      /** @type {const} */ ([1, 2, 3]).map((n) => h("li", null, t(`guide.joker${n}`))),
    ),
    h("h3", null, t("guide.online")),
    h("p", null, t("guide.paces")),
    h("p", null, t("guide.sameDice")),
    h("h3", null, t("guide.keyboard")),
    h(Keys, { hints: true }),
  ];
}

function Boxes() {
  return figures(
    [t("guide.box"), t("guide.example"), t("guide.pays")],
    EXAMPLES.map(([box, dice, match, value]) => [
      [box === "upper" ? t(`guide.${box}`) : boxName(box), h("small", null, t(`guide.need_${box}`))],
      example(dice, match),
      h(Ink, { value }),
    ]),
  );
}

/** @param {number} chance */
const percent = (chance) => `${(100 * chance).toFixed(2)}%`;

function Odds() {
  /** @type {import("../../net/reply.js").Reply<import("../../protocol.js").Guide>} */
  const answer = useFreshReply("five-dice/guide");
  if (!answer.reply) return h(Waiting, { answer, text: t("guide.loading") });
  return [
    h("p", null, t("guide.oddsText")),
    figures(
      [t("guide.box"), t("guide.oneRoll"), t("guide.threeRolls")],
      answer.reply.odds.map(({ pattern, ways, chased }) => [
        boxName(pattern),
        [percent(ways / 6 ** 5), h("small", null, t("guide.ways", { ways: figure(ways) }))],
        [percent(chased), h("span", { class: "fd-chance", style: { "--chance": percent(chased) } })],
      ]),
    ),
    h("h3", null, t("guide.grades")),
    h("p", null, t("guide.gradesText")),
    figures(
      [t("guide.grade"), t("guide.from"), t("guide.reaches")],
      answer.reply.grades.map(([percentile, total]) => [
        t(/** @type {"five_dice.grade0"} */ (`five_dice.grade${percentile}`)),
        total,
        t("guide.share", { percentile }),
      ]),
    ),
  ];
}

function Advice() {
  const tips = /** @type {const} */ ([1, 2, 3, 4, 5]);
  return h(
    "ol",
    { class: "steps stack" },
    tips.map((n) => point(t(`guide.tip${n}Title`), t(`guide.tip${n}`))),
  );
}

const PAGES = { rules: Rules, boxes: Boxes, odds: Odds, advice: Advice };

/** The body of a dialog. It needs no room. */
export default function Guide() {
  const [open, turnTo] = useState(/** @type {keyof typeof PAGES} */ ("rules"));
  const name = (/** @type {typeof open} */ page) => t(`guide.${page}`);
  return h(
    "div",
    { class: "fd-guide stack" },
    h(Tabs, { value: open, options: Object.keys(PAGES), name, onChange: turnTo }),
    h(PAGES[open], null),
  );
}
