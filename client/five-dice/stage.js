import { Die } from "../ui/die.js";
import { h } from "../ui/preact.js";
import { Measured } from "../ui/size.js";
import { t } from "../ui/words.js";
import { LAND_MS } from "./throw.js";

const POSITIONS = [0, 1, 2, 3, 4];

/** Where a die comes to rest. It depends on the step alone, so all see one table, after a reload too. */
function scatter(/** @type {number} */ step, /** @type {number} */ position) {
  const wobble = (/** @type {number} */ salt) => Math.sin((step * 5 + position) ** 2 * salt);
  const side = (step + position) % 2 ? 1 : -1;
  return {
    "--i": position,
    "--down": side * (0.55 + 0.45 * wobble(1.7)),
    "--askew": `${14 * wobble(2.3)}deg`,
  };
}

/**
 * The rack, the felt, the cup and the dice.
 * @param {object} props
 * @param {import("../protocol.js").Turn | null} props.turn
 * @param {readonly number[]} props.hold
 * @param {import("./throw.js").Throw | null} props.thrown
 * @param {readonly number[] | null | undefined} props.advised The dice that the coach would hold.
 * @param {((position: number) => void) | undefined} props.onToggle
 * @param {((event: MouseEvent) => void) | undefined} props.onRoll
 * @param {import("../ui/preact.js").ComponentChildren} [props.children] Shown over the felt.
 */
export function Stage({ turn, hold, thrown, advised, onToggle, onRoll, children }) {
  const landing = thrown?.phase === "landing";
  const { dice = [], step = 0 } = (landing ? thrown.roll : turn) ?? {};
  const racked = thrown?.roll.held ?? hold;

  /** @param {number} position */
  function die(position) {
    const held = racked.includes(position);
    const place = held ? "rack" : !dice.length || thrown?.phase === "shaking" ? "cup" : "felt";
    const face = dice[position] ?? position + 1;
    return h(
      "button",
      {
        class: advised?.includes(position) ? "fd-die advised" : "fd-die",
        style: scatter(step, position),
        "data-place": place,
        "aria-label": t("five_dice.die", { position: position + 1, face }),
        "aria-pressed": held,
        "aria-disabled": !onToggle,
        tabIndex: onToggle ? 0 : -1,
        onClick: () => onToggle?.(position),
      },
      h(Die, { face, spin: landing && !held && step, duration: LAND_MS }),
    );
  }

  return h(
    Measured,
    { class: "fd-stage", "data-phase": thrown?.phase },
    h(
      "div",
      { class: "fd-scene", role: "group", "aria-label": t("five_dice.dice") },
      h(
        "div",
        { class: "fd-rack", "aria-hidden": "true" },
        POSITIONS.map((i) => h("span", null, i + 1)),
      ),
      POSITIONS.map(die),
      h("div", { class: onRoll ? "fd-cup ready" : "fd-cup", onClick: onRoll }),
      children,
    ),
  );
}
