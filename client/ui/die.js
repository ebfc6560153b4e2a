import { Cube, PIPS, spinning, tumbling } from "./cube.js";
import { still } from "./motion.js";
import { h, useLayoutEffect, useRef } from "./preact.js";

const TUMBLE_MS = 900;

export const FALL_MS = 450;

/** @param {number} face @param {boolean} [red] */
const pips = (face, red) =>
  h(
    "span",
    { class: red && (face === 1 || face === 4) ? "pips red" : "pips", "data-face": face },
    [...PIPS[face]].map((cell) => h("i", { style: { "--x": +cell % 3, "--y": Math.floor(+cell / 3) } })),
  );

/**
 * A cube `--die` wide, turned by `--turn` as it lies. It tumbles onto `face` each time `spin` takes a new truthy
 * value. With no face it spins on a corner, and falls when it is given one. `red` paints the 1 and the 4.
 * @param {{face: number | null, red?: boolean, spin?: unknown, duration?: number}} props
 */
export function Die({ face, red, spin, duration = TUMBLE_MS }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const cube = useRef(/** @type {Cube | null} */ (null));
  const spun = useRef(false);
  useLayoutEffect(() => {
    cube.current = canvas.current && new Cube(canvas.current);
    return () => cube.current?.close();
  }, []);
  useLayoutEffect(() => {
    const landing = spun.current
      ? tumbling(FALL_MS, 0.4)
      : tumbling(duration * (0.8 + Math.random() * 0.2), 1);
    spun.current = !face;
    cube.current?.move(!spin || still() ? undefined : face ? landing : spinning);
  }, [spin, !face]);
  useLayoutEffect(() => cube.current?.show(face ?? 2, Boolean(red)));

  return h(
    "span",
    { class: face ? "die" : "die spinning", role: "img", "aria-label": String(face ?? "?") },
    h("canvas", { ref: canvas }),
  );
}

/** A small die for a line of text, `--flat-die` wide. @param {{face: number, red?: boolean}} props */
export function FlatDie({ face, red }) {
  return h("span", { class: "flat-die", role: "img", "aria-label": String(face) }, pips(face, red));
}

/**
 * Flat dice in a row. With `match`, those at other positions are dimmed.
 * @param {{dice: readonly number[], red?: boolean, match?: readonly number[]}} props
 */
export function DiceRow({ dice, red, match }) {
  return h(
    "span",
    { class: "dice-row", role: "img", "aria-label": dice.join(" ") },
    dice.map((face, i) =>
      h("span", { class: match && !match.includes(i) ? "flat-die dim" : "flat-die" }, pips(face, red)),
    ),
  );
}
