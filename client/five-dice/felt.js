import { FIVE_DICE_MAX_SEATS } from "../constants.js";
import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { keepBest } from "./best.js";

/** @import { Seat } from "./seats.js" */

const Result = lazy(() => import("./result.js"));
const Meanwhile = lazy(() => import("./meanwhile.js"));

/**
 * What is played on, at any pace: the children while the game lasts, and then its result.
 * @param {import("../room/game.js").Props & {seats: Seat[], over: boolean, columns: number, children?: import("../ui/preact.js").ComponentChildren}} props
 *   `columns` is how many the card has during play.
 */
export function Felt({ room, state, seats, over, columns, children }) {
  // As the last box is written, since the player may leave before the result is shown.
  if (seats.length === 1) keepBest(state.room, seats[0]);
  const count = over ? Math.min(seats.length, FIVE_DICE_MAX_SEATS) : columns;
  return [
    !over && !state.room.settings.local && h(Meanwhile, { room, state, seats }),
    h(
      "div",
      {
        class: over ? "fd finished" : state.room.board ? "fd with-others" : "fd",
        "data-seats": count,
        style: { "--seats": count },
      },
      over ? h(Result, { room, state, seats }) : children,
    ),
  ];
}
