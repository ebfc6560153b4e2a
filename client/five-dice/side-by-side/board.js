// Reading the board, which is all that a device knows of the others where each has a table of their own.

import { hueOf, listed, playerOf } from "../../ui/name.js";
import { t } from "../../ui/words.js";

/**
 * @import { Board, FiveDiceProgress, Player, Row } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 * @import { Seat } from "../seats.js"
 * @typedef {Seat & {row: Row, progress: FiveDiceProgress}} BoardSeat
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
      row,
      progress,
      // A guest in a crowd is told no more of the others than this.
      player: playerOf(state.room, id) ?? /** @type {Player} */ ({ id, name }),
      card: progress.card ?? { ...BLANK_CARD, total: row.total },
      hue: hueOf(state.room, id),
      yours: state.you.includes(id),
      place: row.place,
      done: row.done,
    };
  });
}

/** "Waiting for Ana and Bo". @param {Board} board */
export function waitingFor({ awaited, awaited_count: count, wait_ended }) {
  if (wait_ended) return t("pace.finishing");
  if (count > MOST_NAMED) return t("pace.waitingForMany", { count });
  return t.parts("pace.waitingFor", { names: listed(awaited.map(({ name }) => name)) });
}
