import { Die } from "../ui/die.js";
import { h, useState } from "../ui/preact.js";
import { scatterOnTable } from "../ui/scatter.js";
import { Measured } from "../ui/size.js";
import { isSpinning } from "../ui/suspense.js";
import { t } from "../ui/words.js";
import { LAND_MS } from "./throw.js";

const POSITIONS = [0, 1, 2, 3, 4];

const SPACE = 1.36; // in dice: enough for two that are turned corner to corner
const TAP_PX = 44;

/** Every measure follows from the size of a die, which follows from the room there is. @param {{width: number, height: number}} size */
function measure({ width, height }) {
  // Dice that are large enough already leave the rest of the felt to scatter on.
  const die = Math.min(width * 0.115, height * 0.33, Math.max(TAP_PX, Math.min(width * 0.1, height * 0.24)));
  const rack = die * 1.4;
  const floor = height - rack;
  const cup = Math.min(die * 2.1, floor * 0.92);
  const felt = width - cup * 0.85;
  const space = Math.min(felt / POSITIONS.length, Math.max(TAP_PX, die * SPACE));
  const depth = Math.min(Math.max(0, floor - die * 1.55), die * 3.5);
  const middle = rack + floor / 2;
  return {
    style: { "--die": `${die}px`, "--rack": `${rack}px`, "--middle": `${middle}px`, "--cup": `${cup}px` },
    /** @param {number} step @param {readonly number[]} dice */
    scatter: (step, dice) =>
      scatterOnTable(step, dice, felt / space - 1, depth / space).map(({ x, y, turn }) => ({
        "--left": `${(x + 0.5) * space}px`,
        "--top": `${middle - depth / 2 + y * space}px`,
        "--askew": `${turn}deg`,
      })),
  };
}

/**
 * The rack, the felt, the cup and the dice.
 * @param {object} props
 * @param {import("../protocol.js").Turn | null} props.turn
 * @param {readonly number[]} props.hold
 * @param {import("./throw.js").Throw | null} props.thrown
 * @param {readonly number[] | null} [props.advised] The dice that the coach would hold.
 * @param {(position: number) => void} [props.onToggle]
 * @param {(event?: MouseEvent) => void} [props.onRoll]
 * @param {import("../ui/preact.js").ComponentChildren} [props.children] Shown over the felt.
 */
export function Stage({ turn, hold, thrown, advised, onToggle, onRoll, children }) {
  const landing = thrown?.phase === "landing";
  const { dice = [], step = 0 } = (landing ? thrown.roll : turn) ?? {};
  const racked = thrown && !landing ? thrown.roll.held : hold;
  const [size, onSize] = useState({ width: 320, height: 120 });
  const { style, scatter } = measure(size);
  const spots = dice.length ? scatter(step, dice) : [];

  /** @param {number} position */
  function die(position) {
    const held = racked.includes(position);
    const place = held ? "rack" : !dice.length || thrown?.phase === "shaking" ? "cup" : "felt";
    const face = isSpinning(thrown?.suspense, position) ? null : (dice[position] ?? position + 1);
    return h(
      "button",
      {
        class: advised?.includes(position) ? "fd-die advised" : "fd-die",
        style: { "--i": position, ...spots[position] },
        "data-place": place,
        "aria-label": t("five_dice.die", { position: position + 1, face: face ?? "?" }),
        "aria-pressed": held,
        "aria-disabled": !onToggle,
        tabIndex: onToggle ? 0 : -1,
        onClick: () => onToggle?.(position),
      },
      h(Die, { face, spin: landing && !thrown.roll.held.includes(position) && step, duration: LAND_MS }),
    );
  }

  return h(
    Measured,
    { class: "fd-stage", "data-phase": thrown?.phase, onSize },
    h(
      "div",
      { class: "fd-scene", style, role: "group", "aria-label": t("five_dice.dice") },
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
