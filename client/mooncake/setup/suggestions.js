import { ofTier, TIERS, total } from "../prizes.js";

/** @import { MooncakeSettings, Prize } from "../../protocol.js" */

const MOST_A_GUEST = 20; // the traditional stock has about six

/**
 * Whether no single table would play for this list: it has a Grand Prize several times over, with as many
 * of every other tier, or far more than a table could carry home.
 * @param {Prize[]} prizes @param {number} tableSize
 */
export function isWholePartys(prizes, tableSize) {
  const [grands, ...others] = TIERS.map((tier) => total(ofTier(prizes, tier)));
  const repeated = grands > 2 && grands > ofTier(prizes, 1).length;
  return (
    (repeated && others.every((count) => !count || count >= grands)) ||
    total(prizes) > MOST_A_GUEST * tableSize
  );
}

/**
 * The settings that a new list of prizes calls for. Each is suggested once, so a host who then chooses
 * otherwise is not overruled.
 * @param {MooncakeSettings} settings @param {Prize[]} prizes @returns {Partial<MooncakeSettings>}
 */
export function suggestedFor({ prizes: former, ending, table_size: size }, prizes) {
  const becomesWhole = size && isWholePartys(prizes, size) && !isWholePartys(former ?? [], size);
  return {
    ...(!former && ending === "winner_take_all" && { ending: "share" }),
    ...(!former && size && { extra_seats: false }),
    ...(becomesWhole && { split_prizes: true }),
  };
}
