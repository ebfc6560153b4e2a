import { listed } from "../ui/name.js";
import { t } from "../ui/words.js";

/** @import { Seat } from "./seats.js" */

const MOST_NAMED = 6;

/** Whether this device's player won by their own play. @param {Seat} seat @param {readonly number[]} winners */
export const isOwnWin = ({ player, card, yours }, winners) =>
  yours && winners.includes(player.id) && !card.stand_in.length;

/** @param {Seat[]} seats In a crowd, only some. @param {readonly number[]} winners */
export function winnersTitle(seats, winners) {
  const won = seats.filter(({ player }) => winners.includes(player.id));
  if (winners.length > Math.min(won.length, MOST_NAMED))
    return t("five_dice.manyShare", { count: winners.length });
  const name = listed(won.map(({ player }) => player.name));
  if (won.length !== 1) return t.parts("five_dice.share", { name });
  if (isOwnWin(won[0], winners) && seats.filter(({ yours }) => yours).length === 1)
    return t("five_dice.youWin");
  return t.parts(won[0].card.stand_in.length ? "five_dice.winsByStandIn" : "five_dice.wins", { name });
}
