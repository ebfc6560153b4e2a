import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { Felt } from "./felt.js";
import { Play } from "./play.js";
import { seatsAt } from "./seats.js";

const SideBySide = lazy(() => import("./side-by-side/table.js"));

/** @param {import("../room/game.js").Props} props */
export function Table({ room, state }) {
  const { table, board, phase } = state.room;
  if (board) return h(SideBySide, { room, state });
  if (table?.kind !== "five_dice") return null;
  const seats = seatsAt(state.room, table, state.you);
  return h(
    Felt,
    { room, state, seats, over: phase === "finished", columns: seats.length },
    h(Play, { room, state, table, seats }),
  );
}
