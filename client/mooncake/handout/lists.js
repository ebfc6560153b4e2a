/** @import { Handout, Prize, Winnings } from "../../protocol.js" */

import { matcher } from "../../ui/search.js";
import { language, t } from "../../ui/words.js";
import { tierName } from "../names.js";
import { total } from "../prizes.js";
import { money, worth } from "../values.js";

/** @typedef {"byPerson" | "byItem" | "byTable"} Arrangement */
/**
 * One block of the list, as it is shown, copied and printed.
 * @typedef {object} Block
 * @property {string} key
 * @property {string} title
 * @property {string} detail
 * @property {Line[]} lines
 * @property {string[]} [names] Of people who have nothing to collect.
 * @property {number} [tier]
 * @property {Winnings} [person] Whom its tick is for.
 */
/** @typedef {{ text: string, count: number, tier?: number, person?: Winnings }} Line */

/** By the rules of the list's own game, which may not be the room's now. @param {Pick<Prize, "tier" | "name">} prize @param {Handout} handout */
export const itemName = ({ tier, name }, handout) => name || tierName(tier, handout);

/** One name can stand for two items, at two values. @param {Prize} prize @param {Handout["items"][number]} item */
const isOf = (prize, { tier, name, value }) =>
  prize.tier === tier && prize.name === name && (prize.value ?? null) === value;

/** @param {Handout} handout */
export const hasTables = ({ people }) => people.some(({ table }) => table !== people[0].table);

/** @param {Handout} handout @param {Arrangement} arrangement @returns {Block[]} */
export function arrange(handout, arrangement) {
  if (arrangement === "byItem") return byItem(handout);
  const blocks = arrangement === "byTable" ? byTable(handout) : byPerson(handout);
  const spare = handout.items.filter((item) => item.left_over);
  const lines = spare.map((item) => ({
    text: itemName(item, handout),
    count: item.left_over,
    tier: item.tier,
  }));
  if (lines.length)
    blocks.push({ key: "left", title: t("handout.leftOver"), detail: t("handout.aboutLeftOver"), lines });
  const names = byName(handout.people).flatMap(({ name, prizes }) => (prizes.length ? [] : name));
  if (names.length)
    blocks.push({ key: "nothing", title: t("handout.wonNothing"), detail: "", lines: [], names });
  return blocks;
}

/** @param {Winnings[]} people */
function byName(people) {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...people].sort((a, b) => compare(a.name, b.name));
}

/** @param {Handout} handout @returns {Block[]} */
function byPerson(handout) {
  const seated = hasTables(handout);
  return byName(handout.people.filter(({ prizes }) => prizes.length)).map((person) => {
    const value = worth(person.prizes);
    const details = [
      seated && t("handout.table", { table: person.table }),
      value !== null && money(value, handout.currency),
    ];
    return {
      key: `person ${person.player}`,
      title: person.name,
      detail: details.filter(Boolean).join(" · "),
      lines: person.prizes.map((prize) => ({
        text: itemName(prize, handout),
        count: prize.count,
        tier: prize.tier,
      })),
      person,
    };
  });
}

/** @param {Handout} handout @returns {Block[]} */
function byItem(handout) {
  return handout.items.map((item) => ({
    key: `item ${item.tier} ${item.name} ${item.value}`,
    title: [item.name, tierName(item.tier, handout)].filter(Boolean).join(" · "),
    detail: t("handout.itemSum", { stocked: item.stocked, won: item.won, left: item.left_over }),
    lines: handout.people.flatMap((person) => {
      const prize = person.prizes.find((one) => isOf(one, item));
      return prize ? [{ text: person.name, count: prize.count, person }] : [];
    }),
    tier: item.tier,
  }));
}

/** What to carry to each table, then how much of it is whose. @param {Handout} handout @returns {Block[]} */
function byTable(handout) {
  const { items, people } = handout;
  return [...new Set(people.map(({ table }) => table))].map((table) => {
    const winners = people.filter((person) => person.table === table && person.prizes.length);
    const prizes = winners.flatMap((person) => person.prizes);
    const load = items.map((item) => ({
      text: itemName(item, handout),
      count: total(prizes.filter((prize) => isOf(prize, item))),
      tier: item.tier,
    }));
    const shares = winners.map((person) => ({ text: person.name, count: total(person.prizes), person }));
    return {
      key: `table ${table}`,
      title: t("handout.table", { table }),
      detail: "",
      lines: [...load.filter(({ count }) => count), ...shares],
    };
  });
}

/**
 * The blocks that a search names, and of the others only the lines that it names.
 * @param {Block[]} blocks @param {string} search @returns {Block[]}
 */
export function find(blocks, search) {
  const named = matcher(search);
  return blocks.flatMap((block) => {
    if (named(block.title) || (block.person && named(block.detail))) return [block];
    const lines = block.lines.filter((line) => named(line.text));
    const names = block.names?.filter(named);
    return lines.length || names?.length ? [{ ...block, lines, names }] : [];
  });
}

/** The sums, and whether the people's lists and the left-overs account for each item's stock. @param {Handout} handout */
export function totalsOf({ items, people }) {
  const owed = people.flatMap((person) => person.prizes);
  const sum = (/** @type {"stocked" | "left_over"} */ key) => items.reduce((all, item) => all + item[key], 0);
  const balanced = items.every(
    (item) => total(owed.filter((prize) => isOf(prize, item))) + item.left_over === item.stocked,
  );
  const collected = total(people.flatMap((person) => (person.collected ? person.prizes : [])));
  return { stocked: sum("stocked"), won: total(owed), leftOver: sum("left_over"), collected, balanced };
}

/** @param {string} title @param {Block[]} blocks */
export function asText(title, blocks) {
  const paragraphs = blocks
    .filter(({ names }) => !names)
    .map(({ title, detail, lines }) =>
      [
        detail ? `${title} (${detail})` : title,
        ...lines.map(({ text, count }) => `  ${text} × ${count}`),
      ].join("\n"),
    );
  return `${[title, ...paragraphs].join("\n\n")}\n`;
}
