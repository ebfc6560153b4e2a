// A die in three dimensions, on a canvas. Built from elements, six dice were 150 layers, which took a slow
// phone several frames to style and paint at each throw.

import { still } from "./motion.js";

// Each face's pips, as cells of a 3 x 3 grid.
export const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
// The faces below and beside each face of a real die. Opposite faces add up to seven.
const BELOW = [0, 2, 3, 1, 1, 1, 2];
const BESIDE = [0, 3, 1, 2, 5, 3, 4];
// The turns about x and y that bring the top face to each side: itself, below and beside, each with its opposite.
const SIDES = [0, 180, -90, 90].map((x) => [x, 0]).concat([90, -90].map((y) => [0, y]));

// Lengths are in halves of the cube's side.
const ROUNDING = 0.26;
const CORE = 1 - ROUNDING;
const CANVAS = 3.9; // room for a corner at the top of a bounce
const FACE = new Path2D("M-.86-.5q0-.36.36-.36h1q.36 0 .36.36v1q0 .36-.36.36h-1q-.36 0-.36-.36z");
const LIGHT = [-0.2, -0.4, 0.89];

// Two bounces, each slower, then it rocks past its edge and drops flat: the time, the turning left, and the height.
const TUMBLE = [
  [0, 1, 1.25],
  [0.24, 0.52, 1],
  [0.42, 0.3, 1.12],
  [0.6, 0.13, 1],
  [0.74, 0.04, 1],
  [0.88, -0.018, 1],
  [1, 0, 1],
];

/** @typedef {(ms: number) => DOMMatrix | undefined} Motion The pose at a time, until it is over. */

/** @param {number} least */
const whirl = (least) => (least + Math.random() * 200) * (Math.random() < 0.5 ? -1 : 1);

/** @param {number} duration @param {number} force 1 for a whole throw. @returns {Motion} */
export function tumbling(duration, force) {
  const [x, y, z] = [480, 300, 40].map((least) => whirl(least) * force);
  return (ms) => {
    const next = TUMBLE.findIndex(([time]) => time > ms / duration);
    if (next < 0) return;
    const [from, to] = [TUMBLE[next - 1], TUMBLE[next]];
    const share = (ms / duration - from[0]) / (to[0] - from[0]);
    const [, left, height] = from.map((value, at) => value + (to[at] - value) * share);
    return new DOMMatrix().scale3d(height).rotate(x * left, y * left, z * left);
  };
}

/** Like a top, on one corner, and for ever. @type {Motion} */
export const spinning = (ms) =>
  new DOMMatrix()
    .scale3d(1.08)
    .rotate(40, 9 * Math.sin(ms / 130), 0)
    .rotate(ms)
    .rotate(35, 0, 0)
    .rotate(0, 45, 0);

/** It takes its size, its colours and its `--turn` from the canvas's styles. */
export class Cube {
  #canvas;
  #pen;
  #observer;
  #look = { face: 1, red: false, turn: 0, colors: [""] };
  /** On its way to the turn of the look. @type {number | undefined} */
  #turn;
  /** @type {Motion | undefined} */
  #motion;
  #began = 0;
  #frame = 0;
  #restyled = true;
  /** What the canvas shows, while the die is at rest. */
  #drawn = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const reset = () => {
      this.#drawn = "";
      this.#restyled = true;
      this.#step();
    };
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      canvas.width = canvas.height = Math.round(contentRect.width * devicePixelRatio);
      reset();
    });
    this.#observer.observe(canvas);
    canvas.addEventListener("contextrestored", reset);
  }

  /** @param {number} face @param {boolean} red Whether to paint the 1 and the 4. */
  show(face, red) {
    Object.assign(this.#look, { face, red });
    this.#restyled = true;
    // The next frame has the rest of the page to draw.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      this.#frame = requestAnimationFrame(this.#step);
    });
  }

  /** @param {Motion} [motion] */
  move(motion) {
    this.#motion = motion;
    this.#began = performance.now();
  }

  close() {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
  }

  #step = () => {
    cancelAnimationFrame(this.#frame);
    const look = this.#look;
    if (this.#restyled) {
      const style = getComputedStyle(this.#canvas);
      look.turn = parseFloat(style.getPropertyValue("--turn")) || 0;
      look.colors = ["--tan", "--top-face", "--ink", "--red-vivid"].map((name) =>
        style.getPropertyValue(name),
      );
      this.#restyled = false;
    }
    const gap = still() ? 0 : (this.#turn ?? look.turn) - look.turn;
    const turning = Math.abs(gap) > 1;
    this.#turn = look.turn + (turning ? gap * 0.7 : 0);
    const pose = this.#motion?.(performance.now() - this.#began);
    const drawn = pose || turning ? "" : JSON.stringify(look);
    if (!drawn || drawn !== this.#drawn) this.#draw(pose);
    this.#drawn = drawn;
    this.#frame = drawn ? 0 : requestAnimationFrame(this.#step);
  };

  /** @param {DOMMatrix} [pose] */
  #draw(pose) {
    const [pen, size] = [this.#pen, this.#canvas.width];
    const { face: top, red, colors } = this.#look;
    const [edge, ivory, ink, paint] = colors;
    const faces = [top, BELOW[top], BESIDE[top]].flatMap((face) => [face, 7 - face]);
    const cube = new DOMMatrix().rotate(15, 0, 0).rotate(this.#turn).multiply(pose);
    const sides = SIDES.map(([x, y], at) => ({ face: faces[at], side: cube.rotate(x, y, 0) })).filter(
      ({ side }) => side.m33 > 0.01,
    );
    const unit = size / CANVAS;
    /** Draw flat on a side, this far from the cube's centre. @param {DOMMatrix} side @param {number} out */
    const onto = ({ a, b, c, d, m31, m32 }, out) =>
      pen.setTransform(
        a * unit,
        b * unit,
        c * unit,
        d * unit,
        size / 2 + m31 * out * unit,
        size / 2 + m32 * out * unit,
      );
    /** @param {string} color @param {number} alpha @param {number} width */
    const use = (color, alpha, width) => {
      pen.fillStyle = pen.strokeStyle = color;
      pen.globalAlpha = Math.max(0, Math.min(1, alpha));
      pen.lineWidth = width;
      pen.beginPath();
    };

    pen.resetTransform();
    pen.clearRect(0, 0, size, size);
    pen.lineJoin = "round";
    // A thick line round a smaller cube is the outline of a rounded one.
    use(edge, 1, 2 * ROUNDING * unit * Math.hypot(cube.m11, cube.m12, cube.m13));
    for (const { side } of sides) {
      onto(side, CORE);
      pen.rect(-CORE, -CORE, 2 * CORE, 2 * CORE);
    }
    pen.resetTransform();
    pen.fill();
    pen.stroke();

    for (const { face, side } of sides) {
      const light = side.m31 * LIGHT[0] + side.m32 * LIGHT[1] + side.m33 * LIGHT[2];
      onto(side, 0.97);
      use(light > 0 ? ivory : ink, light * (light > 0 ? 1.2 : -0.5), 0);
      pen.fill(FACE);
      const painted = red && (face === 1 || face === 4);
      const radius = face === 1 ? (painted ? 0.37 : 0.23) : painted ? 0.21 : 0.18;
      use(painted ? paint : ink, 1, 0);
      for (const cell of PIPS[face]) {
        const [x, y] = [+cell % 3, Math.floor(+cell / 3)].map((place) => (place - 1) * 0.46);
        pen.moveTo(x + radius, y);
        pen.arc(x, y, radius, 0, 2 * Math.PI);
      }
      pen.fill();
    }
  }
}
