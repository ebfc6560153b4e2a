import { FIVE_DICE_MAX_SEATS } from "../../constants.js";
import { announce } from "../../ui/announce.js";
import { Dialog } from "../../ui/dialog.js";
import { h, useEffect, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { ROUNDS } from "../boxes.js";
import { Felt } from "../felt.js";
import { Play } from "../play.js";
import { ScoreCard } from "../score-card.js";
import { seatsAt, settingsOf } from "../seats.js";
import { afterRound, boardOf, isAwaited, seatsOnBoard, waitingFor } from "./board.js";
import { Leaderboard } from "./leaderboard.js";
import { CallStandIns, EndWait, RoundStatus } from "./wait.js";

/**
 * @import { FiveDiceTable } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { BoardSeat } from "./board.js"
 */

const MOST_AT_HAND = 6; // rows of the standings that fit beside your own game

/** Your own table with the others' standings, or only the standings for a spectator. @param {Props} props */
export default function SideBySide({ room, state }) {
  const { table, phase } = state.room;
  const seats = seatsOnBoard(state);
  // A game's first and last boards come just after the events that begin and end it.
  const over = !boardOf(state).awaited_count;
  if (over && phase === "playing") return null;
  const play =
    table?.kind === "five_dice"
      ? h(OwnGame, { room, state, table, seats })
      : !state.you.length && h(Standings, { room, state, seats });
  return h(Felt, { room, state, seats, over, columns: 1 }, play);
}

/**
 * Those that fit beside a player's game: themselves, any who are `urgent`, the leader, and then the nearest.
 * @param {BoardSeat[]} seats @param {number} id @param {(id: number) => boolean} urgent
 */
function atHand(seats, id, urgent) {
  const own = seats.findIndex(({ player }) => player.id === id);
  const distance = (/** @type {number} */ at) =>
    at === own ? -2 : urgent(seats[at].player.id) ? -1 : at === 0 ? 0 : Math.abs(at - own);
  const chosen = [...seats.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_AT_HAND);
  return seats.filter((_, at) => chosen.includes(at));
}

/** @param {Props & {table: FiveDiceTable, seats: BoardSeat[]}} props */
function OwnGame({ room, state, table, seats }) {
  const [showingAll, showAll] = useState(false);
  const board = boardOf(state);
  const [id] = table.order;
  const done = Object.keys(table.cards[id].boxes).length;
  const behind = done + 1 < board.round;
  const shown = table.turn && done + 1 === board.round ? afterRound(seats, done) : seats;
  const place = shown.find(({ player }) => player.id === id)?.place;
  const standing = done > 0 && place ? t("pace.place", { place, count: board.players }) : "";
  useEffect(() => void (board.round > 1 && standing && announce(standing)), [board.round]);

  const others = h(
    "div",
    { class: "fd-others" },
    h(Leaderboard, {
      seats: atHand(shown, id, (other) => !table.turn && isAwaited(board, other)),
      board,
      showDice: !table.turn,
    }),
    h("button", { "aria-label": t("pace.showAll"), title: t("pace.showAll"), onClick: () => showAll(true) }),
  );
  const round = h(
    "p",
    { key: done, class: "fd-call fd-round" },
    h(
      "span",
      null,
      t("five_dice.round", { round: done + 1 }),
      h("small", null, behind ? t("pace.catchingUp", { round: board.round }) : standing),
    ),
  );
  // For a moment after your move, the board still awaits you.
  const wait = h(
    "div",
    { class: "fd-call fd-wait" },
    h("p", { role: "status" }, !isAwaited(board, id) && waitingFor(board)),
    done === ROUNDS ? h(EndWait, { room, state }) : h(CallStandIns, { room, state }),
  );
  return [
    h(Play, {
      room,
      state,
      table,
      seats: seatsAt(state.room, table, state.you),
      others,
      // On a shared device, the usual hand-over says whose table this is.
      call: !table.turn ? wait : state.you.length === 1 ? round : undefined,
      deadline: behind ? null : board.ends_at,
    }),
    showingAll &&
      h(
        Dialog,
        { title: t("pace.standings"), wide: true, onClose: () => showAll(false) },
        h(Standings, { room, state, seats }),
      ),
  ];
}

/** All that the board tells, with everyone's card where they fit side by side. @param {Props & {seats: BoardSeat[]}} props */
function Standings({ room, state, seats }) {
  const carded = seats.length <= FIVE_DICE_MAX_SEATS && seats.every(({ progress }) => progress.card);
  const inOrder = [...seats].sort((a, b) => a.player.id - b.player.id);
  return h(
    "div",
    { class: "fd-overview stack", style: { "--seats": seats.length } },
    h(RoundStatus, { room, state }),
    h(Leaderboard, { seats, board: boardOf(state), showDice: true }),
    settingsOf(state.room).same_dice && h("p", { class: "muted" }, t("pace.hidden")),
    h("div", { class: "row" }, h(CallStandIns, { room, state }), h(EndWait, { room, state })),
    carded &&
      seats.length > 0 &&
      h(ScoreCard, { seats: inOrder, round: boardOf(state).round, lit: [], options: {}, written: null }),
  );
}
