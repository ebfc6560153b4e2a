import { listed } from "../ui/name.js";
import { t } from "../ui/words.js";

/** @import { Seat } from "./seats.js" */

const MOST_NAMED = 6;

/** Whether this device's player won by their own play. @param {Seat} seat @param {readonly number[]} winners */
export const isOwnWin = ({ player, card, yours }, winners) =>
  yours && winners.includes(player.id) && !card.stand_in.length;

/**
 * @param {Seat[]} seats In a crowd, only some. @param {readonly number[]} winners @param {number} mostNamed
 * @returns {{key: import("../ui/words.js").Key, won: Seat[]}} The sentence that tells who won, and whom it names.
 */
export function victory(seats, winners, mostNamed) {
  const won = seats.filter(({ player }) => winners.includes(player.id));
  if (winners.length > Math.min(won.length, mostNamed)) return { key: "five_dice.manyShare", won };
  if (won.length !== 1) return { key: "five_dice.share", won };
  return { key: won[0].card.stand_in.length ? "five_dice.winsByStandIn" : "five_dice.wins", won };
}

/** @param {Seat[]} seats @param {readonly number[]} winners */
export function winnersTitle(seats, winners) {
  const { key, won } = victory(seats, winners, MOST_NAMED);
  const own = seats.filter(({ yours }) => yours);
  if (winners.length === 1 && own.length === 1 && isOwnWin(own[0], winners)) return t("five_dice.youWin");
  return t.parts(key, { count: winners.length, name: listed(won.map(({ player }) => player.name)) });
}
