/**
 * @import { Bowl } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */
import { Countdown } from "../ui/countdown.js";
import { useKeys } from "../ui/keys.js";
import { nameOf, playerOf, ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { upcoming } from "./seats.js";

/**
 * The one button. Out of turn it says what is being waited for, and keeps the keyboard's focus.
 * @param {Props & { table: Bowl, rolling: boolean }} props
 */
export function ThrowButton({ room, state, table, rolling }) {
  const { you, room: view } = state;
  const { turn } = table;
  const ready = turn !== null && you.includes(turn.player) && !rolling && !view.paused;
  const toss = () => void (ready && room.send({ type: "throw", step: turn.step }));
  useKeys({ " ": toss });
  // On a shared device, the second half of a double tap would throw for the next seat.
  const onClick = (/** @type {MouseEvent} */ event) => event.detail === 2 || toss();

  const due = nameOf(view, table.queue[0]);
  const name = h(ShortName, { name: due });
  const seconds =
    playerOf(view, turn?.player)?.bot || rolling || view.paused ? 0 : view.settings.turn_seconds;
  const mine = you.length > 1 ? t.parts("mooncake.throwFor", { name }) : t("mooncake.throw");
  const other = view.paused
    ? t("mooncake.paused")
    : due && t.parts(rolling ? "mooncake.throwing" : "mooncake.waitingFor", { name });
  const named = ready ? you.length > 1 : due && !view.paused;
  return h(
    "button",
    { type: "button", class: "mc-throw", "aria-disabled": !ready, onClick },
    h("b", { class: named ? "" : "unnamed" }, ready ? mine : other || t("mooncake.over")),
    ready
      ? h("small", { class: "key", "aria-hidden": true }, t("mooncake.space"))
      : h("small", null, wait(table, you)),
    turn && seconds ? h(Countdown, { room, until: turn.since + seconds * 1000 }) : null,
  );
}

/** How long until this device throws. @param {Bowl} table @param {number[]} you */
function wait(table, you) {
  const turns = upcoming(table).findIndex((id) => you.includes(id));
  if (turns === 1) return t("mooncake.youAreNext");
  return turns > 1 ? t("mooncake.youAreIn", { turns }) : "";
}
