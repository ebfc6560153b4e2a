/** @import { MooncakeSettings, Prize } from "../protocol.js" */
import { t } from "../ui/words.js";

/** @typedef {MooncakeSettings["rules"]} Rules */

/** "Four 4s". @param {{ rank: number, golden: boolean }} mark */
export const throwName = ({ rank, golden }) =>
  t(golden ? "mooncake.golden" : /** @type {"mooncake.rank0"} */ (`mooncake.rank${rank}`));

/** "4 4 4 4 2 2, Four 4s". @param {{ dice: readonly number[], rank: number, golden: boolean }} mark */
export const describe = (mark) => `${mark.dice.join(" ")}, ${throwName(mark)}`;

/** "Second Prize". @param {number} tier */
export const tierName = (tier) => t(/** @type {"mooncake.tier1"} */ (`mooncake.tier${tier}`));

/** "2nd". @param {number} tier */
export const tierShort = (tier) => t(/** @type {"mooncake.short1"} */ (`mooncake.short${tier}`));

/** The traditional name, which follows the throw and so the rule set. @param {number} tier @param {Rules} rules */
export const tierTitle = (tier, rules) => t(`mooncake.${rules}Titles`).split(",")[tier - 1] ?? "";

/** The traditional name, unless it is the usual one too. @param {number} tier @param {Rules} rules */
export const tierSubtitle = (tier, rules) =>
  tierTitle(tier, rules) === tierName(tier) ? "" : tierTitle(tier, rules);

/** @param {Pick<Prize, "tier" | "name">} prize */
export const prizeName = (prize) => prize.name || tierName(prize.tier);

/** "Tin of tea × 2". @param {Prize} prize */
export const prizeLine = (prize) => prizeName(prize) + (prize.count > 1 ? ` ×\u00a0${prize.count}` : "");

/** The dice as people read them out: what makes the throw, then the larger sets. @param {readonly number[]} dice */
export function arranged(dice) {
  if (new Set(dice).size === dice.length) return [...dice].sort();
  const count = (/** @type {number} */ face) => dice.filter((other) => other === face).length;
  const weight = (/** @type {number} */ face) => (face === 4 ? 3.9 : count(face) + face / 10);
  return [...dice].sort((a, b) => weight(b) - weight(a));
}
