import { still } from "./motion.js";
import { h, useLayoutEffect, useRef } from "./preact.js";

export const TUMBLE_MS = 900;

// Each face's pips, as cells of a 3 x 3 grid.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
// The faces below and beside each face of a real die. Opposite faces add up to seven.
const BELOW = [0, 2, 3, 1, 1, 1, 2];
const BESIDE = [0, 3, 1, 2, 5, 3, 4];

/** @param {number} face @param {boolean} [red] */
const pips = (face, red) =>
  h(
    "span",
    { class: red && (face === 1 || face === 4) ? "pips red" : "pips", "data-face": face },
    [...PIPS[face]].map((cell) => h("i", { style: { "--x": +cell % 3, "--y": Math.floor(+cell / 3) } })),
  );

/** @param {number} least */
const whirl = (least) => (least + Math.random() * 200) * (Math.random() < 0.5 ? -1 : 1);

/**
 * A cube `--die` wide, turned by `--turn` as it lies. It tumbles onto `face` each time `spin` takes
 * a new truthy value, and for as long as it is `rolling`. `red` paints the 1 and the 4.
 * @param {{face: number, red?: boolean, spin?: unknown, rolling?: boolean, duration?: number}} props
 */
export function Die({ face, red, spin, rolling, duration = TUMBLE_MS }) {
  const cube = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!(spin || rolling) || still()) return;
    const [x, y, z] = [whirl(480), whirl(300), whirl(40)];
    /** @type {(share: number, lift: number, offset: number, easing?: string) => Keyframe} */
    const at = (share, lift, offset, easing = "linear") => ({
      transform: `scale3d(${lift},${lift},${lift}) rotateZ(${z * share}deg) rotateX(${x * share}deg) rotateY(${y * share}deg)`,
      offset,
      easing,
    });
    const loop = [0, 1].map((n) => ({ transform: `rotateX(${720 * n}deg) rotateY(${360 * n}deg)` }));
    // Two bounces, each slower, then it rocks past its edge and drops flat.
    const landing = [at(1, 1.25, 0), at(0.52, 1, 0.24), at(0.3, 1.12, 0.42), at(0.13, 1, 0.6)];
    const animation = rolling
      ? cube.current?.animate(loop, { duration: 400 + Math.abs(x) / 2, iterations: Infinity })
      : cube.current?.animate(
          [...landing, at(0.04, 1, 0.74, "ease-out"), at(-0.018, 1, 0.88, "ease-in"), at(0, 1, 1)],
          duration * (0.85 + Math.random() * 0.15),
        );
    return () => animation?.cancel();
  }, [spin, rolling]);

  const sides = [face, BELOW[face], BESIDE[face]].flatMap((side) => [side, 7 - side]);
  return h(
    "span",
    { class: "die", role: "img", "aria-label": String(face) },
    h(
      "span",
      { class: "die-pose" },
      h(
        "span",
        { class: "die-cube", ref: cube },
        sides.map((side) => h("span", { class: "die-side" }, pips(side, red))),
      ),
    ),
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
