/** @import { Handout, Winnings } from "../../protocol.js" */

import { matcher } from "../../ui/search.js";
import { t } from "../../ui/words.js";
import { prizeName, tierName } from "../names.js";
import { total } from "../prizes.js";

/** @typedef {"byPerson" | "byItem" | "byTable"} Arrangement */
/**
 * One block of the list, as it is shown, copied and printed.
 * @typedef {object} Block
 * @property {string} key
 * @property {string} title
 * @property {string} detail
 * @property {Line[]} lines
 * @property {number} [tier]
 * @property {Winnings} [person] Whom its tick is for.
 */
/** @typedef {{ text: string, count: number, tier?: number, person?: Winnings }} Line */

/** @param {Handout} handout */
export const hasTables = ({ people }) => people.some(({ table }) => table !== people[0].table);

/** @param {Handout} handout @param {Arrangement} arrangement @returns {Block[]} */
export function arrange(handout, arrangement) {
  if (arrangement === "byItem") return byItem(handout);
  const blocks = arrangement === "byTable" ? byTable(handout) : byPerson(handout);
  const spare = handout.items.filter((item) => item.left_over);
  const lines = spare.map((item) => ({ text: prizeName(item), count: item.left_over, tier: item.tier }));
  return lines.length
    ? [...blocks, { key: "left", title: t("handout.leftOver"), detail: t("handout.aboutLeftOver"), lines }]
    : blocks;
}

/** @param {Handout} handout @returns {Block[]} */
function byPerson(handout) {
  const seated = hasTables(handout);
  const people = [...handout.people].sort((a, b) =>
    a.name.localeCompare(b.name, document.documentElement.lang, { numeric: true }),
  );
  return people.map((person) => ({
    key: `person ${person.player}`,
    title: person.name,
    detail: seated ? t("handout.table", { table: person.table }) : "",
    lines: person.prizes.map((prize) => ({ text: prizeName(prize), count: prize.count, tier: prize.tier })),
    person,
  }));
}

/** @param {Handout} handout @returns {Block[]} */
function byItem({ items, people }) {
  return items.map(({ tier, name, stocked, won, left_over: left }) => ({
    key: `item ${tier} ${name}`,
    title: name ? `${name} · ${tierName(tier)}` : tierName(tier),
    detail: t("handout.itemSum", { stocked, won, left }),
    lines: people.flatMap((person) => {
      const prize = person.prizes.find((one) => one.tier === tier && one.name === name);
      return prize ? [{ text: person.name, count: prize.count, person }] : [];
    }),
    tier,
  }));
}

/** What to carry to each table, then how much of it is whose. @param {Handout} handout @returns {Block[]} */
function byTable({ items, people }) {
  return [...new Set(people.map(({ table }) => table))].map((table) => {
    const winners = people.filter((person) => person.table === table && person.prizes.length);
    const prizes = winners.flatMap((person) => person.prizes);
    const load = items.map(({ tier, name }) => ({
      text: prizeName({ tier, name }),
      count: total(prizes.filter((prize) => prize.tier === tier && prize.name === name)),
      tier,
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
    return lines.length ? [{ ...block, lines }] : [];
  });
}

/** The sums, and whether the people's lists and the left-overs account for each item's stock. @param {Handout} handout */
export function totalsOf({ items, people }) {
  const owed = people.flatMap((person) => person.prizes);
  const sum = (/** @type {"stocked" | "left_over"} */ key) => items.reduce((all, item) => all + item[key], 0);
  const balanced = items.every(
    ({ tier, name, stocked, left_over }) =>
      total(owed.filter((prize) => prize.tier === tier && prize.name === name)) + left_over === stocked,
  );
  const collected = total(people.flatMap((person) => (person.collected ? person.prizes : [])));
  return { stocked: sum("stocked"), won: total(owed), leftOver: sum("left_over"), collected, balanced };
}

/** @param {string} title @param {Block[]} blocks */
export function asText(title, blocks) {
  const paragraphs = blocks.map(({ title, detail, lines }) =>
    [detail ? `${title} (${detail})` : title, ...lines.map(({ text, count }) => `  ${text} × ${count}`)].join(
      "\n",
    ),
  );
  return `${[title, ...paragraphs].join("\n\n")}\n`;
}
