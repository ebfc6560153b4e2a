import { Invite } from "../../room/invite.js";
import { confetti } from "../../ui/confetti.js";
import { ShortName } from "../../ui/name.js";
import { h, useEffect } from "../../ui/preact.js";
import { useWakeLock } from "../../ui/wake-lock.js";
import { t } from "../../ui/words.js";
import { settingsOf } from "../seats.js";
import { winnersTitle } from "../winners.js";
import { boardOf, seatsOnBoard } from "./board.js";
import { Leaderboard } from "./leaderboard.js";
import { RoundStatus } from "./wait.js";

/**
 * @import { Props } from "../../room/game.js"
 * @import { BoardSeat } from "./board.js"
 */

const ON_PODIUM = 3;
const BESIDE_PODIUM = 10;

/** The room on a projector. It only ever listens. @param {Props} props */
export default function Screen({ room, state }) {
  useWakeLock(true);
  const view = state.room;
  const board = boardOf(state);
  const seats = seatsOnBoard(state);
  const over = view.phase === "finished" && !board.awaited_count;
  const tooLate = view.phase !== "lobby" && (over || (settingsOf(view).same_dice && board.round !== 1));
  const scene = () => {
    if (view.phase === "lobby")
      return h("p", { class: "fd-head-count" }, t("pace.players", { count: board.players }));
    if (!over) return [h(RoundStatus, { room, state }), h(Leaderboard, { seats, board, showDice: true })];
    return [
      h("h2", null, winnersTitle(seats, view.winners)),
      h(Podium, { seats: seats.slice(0, ON_PODIUM) }),
      h(Leaderboard, { seats: seats.slice(ON_PODIUM, BESIDE_PODIUM + 1), board, showDice: false }),
    ];
  };
  return h(
    "main",
    { class: "fd-screen", "data-phase": view.phase },
    h("section", { class: "stack" }, h("h1", null, t("ui.five_dice")), scene()),
    !view.locked && !tooLate && h("aside", { class: "panel" }, h(Invite, { room })),
  );
}

/** @param {{seats: BoardSeat[]}} props */
function Podium({ seats }) {
  useEffect(() => confetti(), []);
  const step = (/** @type {BoardSeat} */ { player, place, card }) =>
    h(
      "li",
      { "data-place": place },
      h(ShortName, { name: player.name }),
      h("span", null, h("i", null, place), h("b", null, card.total)),
    );
  return h("ol", { class: "fd-podium", "aria-label": t("party.podium") }, seats.map(step));
}
