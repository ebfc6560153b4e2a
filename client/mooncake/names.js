/** @import { MooncakeSettings, Prize } from "../protocol.js" */
import { language, t, terms } from "../ui/words.js";

/** @typedef {MooncakeSettings["rules"]} Rules */
/** @typedef {Pick<MooncakeSettings, "rules" | "tier_names">} Naming */

const chinese = language.startsWith("zh");

/** "Four 4s". @param {{ rank: number, golden: boolean }} mark */
export const throwName = ({ rank, golden }) =>
  t(golden ? "mooncake.golden" : /** @type {"mooncake.rank0"} */ (`mooncake.rank${rank}`));

/** "4 4 4 4 2 2, Four 4s". @param {{ dice: readonly number[], rank: number, golden: boolean }} mark */
export const describe = (mark) => `${mark.dice.join(" ")}, ${throwName(mark)}`;

/** A page shows one room, so the room's choice need not be passed to all that names a tier. @type {Naming} */
let naming = { rules: "philippine", tier_names: "plain" };

/** @param {Naming} settings */
export function nameTiersBy(settings) {
  naming = settings;
  terms.grand = tierName(1);
}

/** In the open room's naming, or in that of a list or a record. @param {number} tier @param {Naming} [chosen] */
export function tierName(tier, chosen = naming) {
  const name = nameUnder(chosen, tier);
  // A guest may read only the page's script, so a name in the other follows one that they can read.
  if (chosen.tier_names === "plain" || chinese === (chosen.tier_names === "chinese")) return name;
  return `${nameUnder({ ...chosen, tier_names: chinese ? "chinese" : "plain" }, tier)} ${name}`;
}

/** A name follows its throw, and the rule sets differ on which throws win tiers 3 and 4. @param {Naming} naming @param {number} tier */
export function nameUnder({ rules, tier_names }, tier) {
  if (tier_names === "plain") return t(/** @type {"mooncake.tier1"} */ (`mooncake.tier${tier}`));
  const inXiamen = rules === "philippine" && (tier === 3 || tier === 4) ? 7 - tier : tier;
  return t(`mooncake.${tier_names}Names`).split(",")[inXiamen - 1];
}

/** "2nd", or a traditional name that the reader can read. @param {number} tier */
export const tierShort = (tier) =>
  naming.tier_names === "plain" || (naming.tier_names === "chinese" && !chinese)
    ? t(/** @type {"mooncake.short1"} */ (`mooncake.short${tier}`))
    : nameUnder(chinese ? { ...naming, tier_names: "chinese" } : naming, tier);

/** The plain name beside a traditional one, and the other way round, unless the name has it already. @param {number} tier @param {Rules} rules */
export function tierSubtitle(tier, rules) {
  const usual = chinese ? "chinese" : rules === "xiamen" ? "pinyin" : "hokkien";
  const other = nameUnder({ rules, tier_names: naming.tier_names === "plain" ? usual : "plain" }, tier);
  return tierName(tier).includes(other) ? "" : other;
}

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
