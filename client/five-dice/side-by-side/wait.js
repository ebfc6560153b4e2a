import { button } from "../../ui/button.js";
import { Countdown, useSecondsLeft } from "../../ui/countdown.js";
import { confirm } from "../../ui/dialog.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { boardOf, isAwaited, waitingFor } from "./board.js";

/** @import { Props } from "../../room/game.js" */

// A round takes about this long, so an earlier offer would come up in every one.
const PATIENCE_MS = 30_000;

/** The round, who is awaited, and the time that they have. @param {Props} props */
export function RoundStatus({ room, state }) {
  const board = boardOf(state);
  const { paused } = state.room;
  return h(
    "div",
    { class: "fd-status row" },
    board.round > 0 && h("h2", null, t("five_dice.round", { round: board.round })),
    h("p", null, paused ? t("room.paused") : waitingFor(board)),
    board.ends_at && !paused && h(Countdown, { room, until: board.ends_at }),
  );
}

/** For a host, the way to have stand-ins finish every card. @param {Props} props */
export function EndWait({ room, state }) {
  const game = state.room.games;
  async function end() {
    const question = { title: t("pace.endWait"), text: t("pace.endWaitText"), yes: t("pace.endWaitYes") };
    if (await confirm({ ...question, danger: true })) room.send({ type: "end_wait", game });
  }
  return state.may.end_wait ? button(t("pace.endWait"), end, { kind: "small" }) : null;
}

/** The way to have a stand-in play for those who have held up the round for a while. @param {Props} props */
export function CallStandIns({ room, state }) {
  const board = boardOf(state);
  const { rows, wait_ended } = board;
  const { nudge_after } = state.may;
  const slow = rows.filter(
    ({ player: { id, bot } }) => !bot && !state.you.includes(id) && isAwaited(board, id),
  );
  const lastMove = Math.max(0, ...slow.map(({ since }) => since ?? 0));
  const patience = useSecondsLeft(room, lastMove + Math.max(PATIENCE_MS, nudge_after ?? 0));
  if (patience || !slow.length || nudge_after === null || wait_ended || state.room.paused) return null;
  const call = () => {
    for (const { player } of slow) room.send({ type: "nudge", step: 0, player: player.id });
  };
  return button(t("room.nudge"), call, { kind: "small" });
}
