/**
 * @import { AnyEvent, Awarded, Bowl, Mark, Thrown, Versus, View } from "../protocol.js"
 * @import { Key } from "../ui/words.js"
 */
import { nameOf } from "../ui/name.js";
import { t } from "../ui/words.js";
import { inShowdown } from "./fold.js";
import { arranged, prizeLine, throwName, tierName } from "./names.js";

/** @typedef {[key: Key, params: Record<string, string>]} Line A sentence, for `t` or `t.parts`. */
/**
 * A throw and all that came of it, in words.
 * @typedef {object} Report
 * @property {Thrown} thrown
 * @property {Line[]} lines
 * @property {Line | null} why How it compares with the throw to beat.
 * @property {number | null} tier Of the best prize that changed hands.
 * @property {boolean} grand Whether the Grand Prize moved, or the shelf was swept.
 * @property {boolean} tied Whether it ended a showdown in a tie.
 * @property {"forfeit" | "takenBack"} [news] It tells that a finalist left after this throw, or that it was taken back.
 */

/**
 * @param {Thrown} thrown
 * @param {AnyEvent[]} consequences The events that it led to.
 * @param {View} view With the throw folded in, and none of its consequences.
 * @returns {Report}
 */
export function reportOf(thrown, consequences, view) {
  const table = /** @type {Bowl} */ (view.table);
  const awards = consequences.filter((event) => event.type === "awarded");
  const swept = awards.filter(({ why }) => ["ultimate", "winner_take_all", "final"].includes(why));
  const settled = awards.filter(({ why }) => why === "share" || why === "leave");
  const award = awards.find((one) => !swept.includes(one) && !settled.includes(one));
  const leader = consequences.find((event) => event.type === "led")?.leader;

  /** @type {Line[]} */
  const lines = [];
  if (award) lines.push(awardLine(award, table, view));
  else if (swept[0]?.why !== "ultimate") lines.push(plainLine(thrown, leader, table, view));
  if (thrown.by === "stand_in") lines.push(["mooncake.standIn", {}]);
  if (swept.length) lines.push(sweepLine(swept, view));
  lines.push(...settledLines(settled, view));

  /** @type {Line | null} */
  let why = thrown.versus && swept[0]?.why !== "ultimate" ? comparison(thrown, thrown.versus) : null;
  if (award?.why === "fell_back" && leader)
    why = ["mooncake.outranks", { better: digits(leader), worse: digits(thrown) }];
  const tier = awards.length ? Math.min(...awards.map((one) => one.tier)) : null;
  const tied = inShowdown(table) && consequences.some((event) => event.type === "lap");
  return { thrown, lines, why, tier, grand: tier === 1 || swept.length > 0, tied };
}

/** What can be said of a throw whose consequences this device did not see. @param {Thrown} thrown @param {View} view @returns {Report} */
export function briefReportOf(thrown, view) {
  const name = nameOf(view, thrown.player);
  /** @type {Line} */
  const line = [thrown.rank ? "mooncake.thrownBy" : "mooncake.void", { name }];
  return { thrown, lines: [line], why: null, tier: null, grand: false, tied: false };
}

/**
 * A finalist is out of the party.
 * @param {Thrown} thrown The table's latest. @param {AnyEvent[]} consequences @param {View} view @returns {Report}
 */
export function forfeitReportOf(thrown, consequences, view) {
  const leader = consequences.find((event) => event.type === "led")?.leader;
  const grand = consequences.some((event) => event.type === "awarded" && event.why === "forfeit");
  /** @type {Line[]} */
  const lines = [["mooncake.forfeit", {}]];
  if (leader)
    lines.push([grand ? "mooncake.passesTo" : "mooncake.leads", { name: nameOf(view, leader.player) }]);
  return { thrown, lines, why: null, tier: null, grand, tied: false, news: "forfeit" };
}

/** @param {Thrown} thrown @param {View} view @returns {Report} */
export function takenBackReportOf(thrown, view) {
  const params = { name: nameOf(view, thrown.player), throw: digits(thrown) || throwName(thrown) };
  return { ...briefReportOf(thrown, view), lines: [["mooncake.takenBack", params]], news: "takenBack" };
}

/** @param {Report} report */
export const titleOf = ({ thrown, news }) => (news ? t(`mooncake.${news}Title`) : throwName(thrown));

/** Tells a table's reports apart. @param {Report} report */
export const keyOf = ({ thrown, news }) => `${thrown.number} ${news}`;

/** The report for a page. @param {Report} report */
export const written = ({ lines }) => lines.flatMap((line) => [t.parts(...line), " "]);

/** The whole report for a screen reader, which would read 444422 as one number. @param {Report} report @param {View} view */
export function spoken({ thrown, lines, why }, view) {
  const opening = { name: nameOf(view, thrown.player), dice: digits(thrown), throw: throwName(thrown) };
  const sentences = [
    t("mooncake.threw", opening),
    ...[...lines, ...(why ? [why] : [])].map((line) => t(...line)),
  ];
  return sentences.join(" ").replace(/\b[1-6]{6}\b/g, (dice) => [...dice].join(" "));
}

/** @param {{ dice: number[] }} mark */
const digits = ({ dice }) => arranged(dice).join("");

/** @param {Awarded} award @param {Bowl} table @param {View} view @returns {Line} */
function awardLine({ player, tier, line, taken_from, why }, table, view) {
  const names = { name: nameOf(view, player), other: nameOf(view, taken_from) };
  if (why === "steal") return ["mooncake.steal", names];
  if (why === "fell_back") return ["mooncake.fellBack", names];
  const prizes = line === null ? table.grand : [{ ...table.stock[line], count: 1 }];
  const item = prizes.flatMap((prize) => (prize.name ? [prizeLine(prize)] : [])).join(" + ");
  return [
    "mooncake.wins",
    { ...names, prize: item ? t("mooncake.namedPrize", { item, tier: tierName(tier) }) : tierName(tier) },
  ];
}

/** @param {Awarded[]} swept @param {View} view @returns {Line} */
function sweepLine(swept, view) {
  const [{ player, why }] = swept;
  const params = { name: nameOf(view, player), prizes: t("mooncake.prizes", { count: swept.length }) };
  return [
    why === "ultimate" ? "mooncake.ultimate" : why === "final" ? "mooncake.takesFinal" : "mooncake.takesAll",
    params,
  ];
}

/** What the endings `leave` and `share` gave. @param {Awarded[]} settled @param {View} view @returns {Line[]} */
function settledLines(settled, view) {
  const grand = settled.find(({ tier }) => tier === 1);
  const count = settled.length - Number(!!grand);
  /** @type {Line[]} */
  const lines = grand
    ? [["mooncake.takesAll", { name: nameOf(view, grand.player), prizes: tierName(1) }]]
    : [];
  if (count) lines.push(["mooncake.shared", { prizes: t("mooncake.prizes", { count }) }]);
  return lines;
}

/**
 * A throw that won nothing by its own rank.
 * @param {Thrown} thrown @param {Mark | undefined} leader The new one, if any.
 * @param {Bowl} table @param {View} view @returns {Line}
 */
function plainLine({ player, rank, strength, tier, versus }, leader, table, view) {
  const name = nameOf(view, player);
  if (rank === 0) return ["mooncake.void", { name }];
  // A share gives its best throw no title, unless the Grand Prize is still to be had.
  if (table.stage === "share" && table.holder !== null && !leader) return ["mooncake.thrownBy", { name }];
  if (inShowdown(table)) {
    const ahead = Object.values(table.showdown).every(
      (mark) => mark.player === player || mark.strength < strength,
    );
    return [ahead ? "mooncake.leads" : "mooncake.thrownBy", { name }];
  }
  if (tier !== null && tier > 1) return ["mooncake.noneLeft", { name, tier: tierName(tier) }];
  if (leader && table.leader?.player !== player) return ["mooncake.leads", { name }];
  if (leader && versus?.outcome !== "ties")
    return [versus?.outcome === "loses" ? "mooncake.lowered" : "mooncake.raised", { name }];
  if (tier === 1)
    return [versus ? "mooncake.keeps" : "mooncake.keepsForGood", { name: nameOf(view, table.holder) }];
  return [table.contest === "prizes" ? "mooncake.nothing" : "mooncake.thrownBy", { name }];
}

/** @param {Thrown} thrown @param {Versus} versus @returns {Line} */
function comparison(thrown, { mark, outcome, decider }) {
  const [better, worse] = outcome === "loses" ? [mark, thrown] : [thrown, mark];
  const params = { better: digits(better), worse: digits(worse) };
  if (decider === "tie") return ["mooncake.ties", params];
  const byPair = decider === "shape" && thrown.rank === 6;
  const reason = t(byPair ? "mooncake.by_pair" : `mooncake.by_${decider}`, {
    better: throwName(better),
    worse: throwName(worse),
  });
  return ["mooncake.beats", { ...params, reason }];
}
