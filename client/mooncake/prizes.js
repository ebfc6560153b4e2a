/** @import { Bowl, Prize, Standing } from "../protocol.js" */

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

/** All who are at the table, and then those who have left it with prizes. @param {Bowl} table */
export function prizeHolders(table) {
  const winners = Object.keys(table.won).map(Number);
  const left = winners.filter((player) => table.won[player].length);
  return [...new Set([...table.ranking, ...table.order, ...table.waiting, ...left])];
}

/**
 * What one of this device's seats has won in the whole game, best first.
 * @param {Bowl} table @param {Standing[]} standings @param {number} player
 */
export function allWinnings(table, standings, player) {
  const elsewhere = standings.find((standing) => standing.player === player)?.elsewhere ?? [];
  /** @type {Map<string, Prize>} */
  const items = new Map();
  for (const prize of [...elsewhere, ...winnings(table, player)]) {
    const key = `${prize.tier} ${prize.value} ${prize.name}`;
    items.set(key, { ...prize, count: prize.count + (items.get(key)?.count ?? 0) });
  }
  return [...items.values()].sort((a, b) => a.tier - b.tier);
}

/** The Grand Prize is one award, however much is in it. @param {readonly Prize[]} prizes @param {number} tier */
export function awards(prizes, tier) {
  const count = total(ofTier(prizes, tier));
  return tier === 1 ? Math.min(count, 1) : count;
}

/** @param {readonly Prize[]} prizes */
export const allAwards = (prizes) => TIERS.reduce((sum, tier) => sum + awards(prizes, tier), 0);
