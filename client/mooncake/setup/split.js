/** @import { Prize } from "../../protocol.js" */
import { ofTier, TIERS, total } from "../prizes.js";

/** Down to two figures, and to whole cents. @param {number} amount */
function roundDown(amount) {
  const cents = Math.floor(amount * 100 + 1e-6);
  const step = 10 ** Math.max(String(cents).length - 2, 0);
  return (cents - (cents % step)) / 100;
}

/**
 * A budget over the tiers, so that each award is worth twice one of the next tier. The traditional stock
 * doubles from tier to tier, so there each tier gets the same. The best tier takes what rounding leaves.
 * @param {number} budget @param {Prize[]} prizes All that must be bought.
 * @param {number} tables Each has one Grand Prize, however many items are in it.
 * @returns {{ tier: number, count: number, each: number }[]}
 */
export function splitBudget(budget, prizes, tables) {
  const tiers = TIERS.map((tier) => {
    const count = total(ofTier(prizes, tier));
    return { tier, count, weight: (tier === 1 ? Math.min(count, tables) : count) / 2 ** tier };
  }).filter(({ count }) => count);
  const weights = tiers.reduce((sum, { weight }) => sum + weight, 0);
  const [best, ...rest] = tiers.map(({ tier, count, weight }) => ({
    tier,
    count,
    each: roundDown((budget * weight) / weights / count),
  }));
  const left = rest.reduce((sum, { count, each }) => sum - count * each, budget);
  return best ? [{ ...best, each: roundDown(left / best.count) }, ...rest] : [];
}
