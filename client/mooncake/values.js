/** What prizes are worth. Values are labels: nothing is staked or paid. @import { Prize } from "../protocol.js" */

/** Null if none of them has a value. @param {readonly Prize[]} prizes */
export function worth(prizes) {
  const valued = prizes.filter((prize) => typeof prize.value === "number");
  return valued.length ? valued.reduce((sum, prize) => sum + prize.count * (prize.value ?? 0), 0) : null;
}

/** "₱1,250", "PHP 12.50" or "200元". @param {number} amount @param {string} [currency] */
export function money(amount, currency = "") {
  const digits = Math.round(amount * 100) % 100 ? 2 : 0;
  const number = amount.toLocaleString(document.documentElement.lang, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  if (/[元块塊圆圓]/.test(currency)) return number + currency;
  return /\p{L}{2}$/u.test(currency) ? `${currency}\u00a0${number}` : currency + number;
}
