/**
 * @import { Bowl } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */
import { Avatar } from "../ui/avatar.js";
import { Countdown } from "../ui/countdown.js";
import { feelThrow } from "../ui/gestures.js";
import { useKeys } from "../ui/keys.js";
import { nameOf, playerOf } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { hasRealBowl } from "./real-dice/roles.js";
import { upcoming } from "./seats.js";

/** The way to throw, while this device may. @param {Props & { table: Bowl | null, rolling: boolean }} props */
export function throwAction({ room, state, table, rolling }) {
  const turn = table?.turn;
  if (!turn || !state.you.includes(turn.player) || rolling || state.room.paused) return undefined;
  return () => {
    room.send({ type: "throw", step: turn.step });
    feelThrow();
  };
}

/**
 * The one button. Out of turn it says whose turn it is, and keeps the keyboard's focus.
 * @param {Props & { table: Bowl, rolling: boolean, onThrow?: () => void }} props
 */
export function ThrowButton({ room, state, table, rolling, onThrow }) {
  const { you, room: view } = state;
  const { turn } = table;
  const ready = Boolean(onThrow);
  const toss = () => onThrow?.();
  useKeys({ " ": toss });
  // On a shared device, the second half of a double tap would throw for the next seat.
  const onClick = (/** @type {MouseEvent} */ event) => event.detail === 2 || toss();

  const name = nameOf(view, table.queue[0]);
  const real = hasRealBowl(view, table);
  const untimed = real || playerOf(view, turn?.player)?.bot || rolling || view.paused;
  const seconds = untimed ? 0 : view.settings.turn_seconds;
  const unnamed = ready && you.length === 1;
  const mine = you.length > 1 ? t.parts("mooncake.throwFor", { name }) : t("mooncake.throw");
  const other = view.paused
    ? t("mooncake.paused")
    : name && t.parts(rolling ? "mooncake.throwing" : "mooncake.turnOf", { name });
  return h(
    "button",
    { type: "button", class: "mc-throw", "aria-disabled": !ready, onClick },
    h(
      "b",
      { class: unnamed ? "unnamed" : "" },
      !unnamed && !view.paused && h(Avatar, { player: playerOf(view, table.queue[0]), absent: false }),
      ready ? mine : other || t("mooncake.over"),
    ),
    ready && real ? h("small", null, t("mooncake.orRealDice")) : h(Next, { state, table }),
    ready && h("small", { class: "key", "aria-hidden": true }, t("mooncake.space")),
    turn && seconds ? h(Countdown, { room, until: turn.since + seconds * 1000 }) : null,
  );
}

/** Who throws next, and how long a device with one seat has to wait. @param {Pick<Props, "state"> & { table: Bowl }} props */
export function Next({ state: { you, room: view }, table }) {
  const coming = upcoming(table);
  const turns = you.length === 1 ? coming.indexOf(you[0]) : -1;
  if (coming.length < 2 || coming[0] === coming[1]) return null;
  return h(
    "small",
    { class: "mc-next" },
    h(
      "span",
      null,
      turns === 1 ? t("mooncake.youAreNext") : t.parts("mooncake.nextIs", { name: nameOf(view, coming[1]) }),
    ),
    turns > 1 && h("span", null, t("mooncake.youAreIn", { turns })),
  );
}
