// Reading the board, which is all that a device knows of the others where each has a table of their own.

import { listed, playerOf } from "../../ui/name.js";
import { t } from "../../ui/words.js";

/**
 * @import { Board, FiveDiceProgress, Player } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 * @import { Seat } from "../seats.js"
 * @typedef {Seat & {progress: FiveDiceProgress}} BoardSeat
 */

const MOST_NAMED = 3;
const BLANK_CARD = { boxes: {}, upper: 0, upper_bonus: 0, yacht_bonus: 0, hinted: false, stand_in: [] };

/** @param {State} state */
export const boardOf = (state) => /** @type {Board} */ (state.room.board);

/** Best first. While a crowd plays, a card has only its total. @param {State} state @returns {BoardSeat[]} */
export function seatsOnBoard(state) {
  return boardOf(state).rows.map((row) => {
    const { id, name } = row.player;
    const progress = /** @type {FiveDiceProgress} */ (row.progress);
    return {
      progress,
      // A guest in a crowd is told no more of the others than this.
      player: playerOf(state.room, id) ?? /** @type {Player} */ ({ id, name }),
      card: progress.card ?? { ...BLANK_CARD, total: row.total },
      yours: state.you.includes(id),
      place: row.place,
      done: row.done,
    };
  });
}

/**
 * The standings as they were after a round, so that whoever is quick in the next does not cut its reveal short.
 * A crowd's board keeps no earlier rounds, and stays as it is.
 * @param {BoardSeat[]} seats @param {number} round @returns {BoardSeat[]}
 */
export function afterRound(seats, round) {
  if (!seats.every(({ progress }) => progress.card)) return seats;
  const cut = seats.map((seat) => {
    const written = seat.progress.written.slice(0, round);
    const card = { ...seat.card, total: written.at(-1)?.total ?? 0 };
    return { ...seat, card, progress: { ...seat.progress, written } };
  });
  return cut
    .map((seat) => ({ ...seat, place: 1 + cut.filter(({ card }) => card.total > seat.card.total).length }))
    .sort((a, b) => a.place - b.place);
}

/** @param {Board} board @param {number} id */
export const isAwaited = ({ awaited }, id) => awaited.some((player) => player.id === id);

/** "Waiting for Ana and Bo". @param {Board} board */
export function waitingFor({ awaited, awaited_count: count, wait_ended }) {
  if (wait_ended) return t("pace.finishing");
  if (count > MOST_NAMED) return t("pace.waitingForMany", { count });
  return t.parts("pace.waitingFor", { names: listed(awaited.map(({ name }) => name)) });
}
