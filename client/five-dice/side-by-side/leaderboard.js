import { DiceRow } from "../../ui/die.js";
import { Icon } from "../../ui/icon.js";
import { ShortName } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { boxName, ROUNDS } from "../boxes.js";
import { SeatAvatar, StandInMark, statusOf } from "../seats.js";

/**
 * @import { Board } from "../../protocol.js"
 * @import { BoardSeat } from "./board.js"
 */

/** What a player is doing or last wrote. @param {BoardSeat} seat @param {boolean} showDice */
function latest(seat, showDice) {
  const { written, dice, held } = seat.progress;
  if (showDice && dice.length) return h(DiceRow, { dice, match: held.length ? held : undefined });
  const last = written.at(-1);
  if (!last) return h("span", null, statusOf(seat));
  return h(
    "span",
    { key: last.box, class: "fd-written" },
    last.by === "stand_in" && h(StandInMark, null),
    h("span", null, boxName(last.box)),
    h("strong", null, `+${last.points}`),
  );
}

/** A tick for whoever is not awaited, or else how far behind or along they are. @param {BoardSeat} seat @param {Board} board */
function progressMark({ done }, { round }) {
  if (done >= (round || ROUNDS))
    return h("span", { role: "img", "aria-label": t("pace.done") }, h(Icon, { name: "check" }));
  return done + 1 !== round && h("span", null, `${done}/${ROUNDS}`);
}

/**
 * The standings, with what each player last wrote or, with `showDice`, the dice in front of them.
 * @param {{seats: BoardSeat[], board: Board, showDice: boolean}} props
 */
export function Leaderboard({ seats, board, showDice }) {
  const row = (/** @type {BoardSeat} */ seat) =>
    h(
      "li",
      { key: seat.player.id, class: seat.yours ? "yours" : null },
      h("i", null, seat.place),
      h(SeatAvatar, { seat }),
      h(ShortName, { name: seat.player.name }),
      h("b", null, seat.card.total),
      h("small", null, latest(seat, showDice), progressMark(seat, board)),
    );
  return h("ol", { class: "fd-leaders", "aria-label": t("pace.standings") }, seats.map(row));
}
