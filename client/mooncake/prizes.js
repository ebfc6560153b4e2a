/** @import { Bowl, Prize } from "../protocol.js" */

export const TIERS = [1, 2, 3, 4, 5, 6];

/** @param {readonly Prize[]} prizes */
export const total = (prizes) => prizes.reduce((sum, prize) => sum + prize.count, 0);

/** @param {readonly Prize[]} prizes @param {number} tier */
export const ofTier = (prizes, tier) => prizes.filter((prize) => prize.tier === tier);

/** The Grand Prize's bundle, or the bare title. @param {Bowl} table @returns {Prize[]} */
export const grandPrize = (table) => (table.grand.length ? table.grand : [{ tier: 1, name: "", count: 1 }]);

/** What is still on the shelf, a line for each item. @param {Bowl} table @returns {Prize[]} */
export function unclaimed(table) {
  const stock = table.stock.map((prize, line) => ({ ...prize, count: table.left[line] ?? 0 }));
  return [...(table.holder === null ? grandPrize(table) : []), ...stock.filter((prize) => prize.count)];
}

/** What a player holds at this table, best first. @param {Bowl} table @param {number} player @returns {Prize[]} */
export function winnings(table, player) {
  const won = table.won[player] ?? [];
  const stock = table.stock.map((prize, line) => ({
    ...prize,
    count: won.filter((at) => at === line).length,
  }));
  return [...(table.holder === player ? grandPrize(table) : []), ...stock.filter((prize) => prize.count)];
}

/** The Grand Prize is one award, however much is in it. @param {readonly Prize[]} prizes @param {number} tier */
export function awards(prizes, tier) {
  const count = total(ofTier(prizes, tier));
  return tier === 1 ? Math.min(count, 1) : count;
}
