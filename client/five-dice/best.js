// The best solo score, which never leaves this browser.

import { load, save } from "../ui/storage.js";
import { ROUNDS } from "./boxes.js";

/** @import { View } from "../protocol.js" */

const BEST = "five-dice.best";
const BEST_GAME = "five-dice.best-game";

/** @param {View} view */
const gameId = ({ code, games }) => `${code}/${games}`;

export const bestScore = () => Number(load(BEST, 0)) || 0;

/** Whether this is the game that set it. @param {View} view */
export const isBestGame = (view) => load(BEST_GAME, "") === gameId(view);

/** Keep a solo card's total, if the card is full, unaided and beats the best. @param {View} view @param {import("./seats.js").Seat} seat */
export function keepBest(view, { card, yours }) {
  const full = Object.keys(card.boxes).length === ROUNDS;
  if (!yours || !full || card.hinted || card.stand_in.length || card.total <= bestScore()) return;
  save(BEST, card.total);
  save(BEST_GAME, gameId(view));
}
