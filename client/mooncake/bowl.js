/** @import { Thrown } from "../protocol.js" */

import { Die } from "../ui/die.js";
import { still } from "../ui/motion.js";
import { h, useEffect, useMemo, useRef } from "../ui/preact.js";
import { scatterInBowl } from "../ui/scatter.js";
import { Measured } from "../ui/size.js";
import { isSpinning, wantedIn } from "../ui/suspense.js";
import { describe } from "./names.js";

/** How long the dice are in motion. */
export const THROW_MS = 1050;

const UNTHROWN = [4, 1, 4, 4, 4, 1];
const FLATTENING = 0.67; // the bowl is seen from above and in front
const DIE = 0.14; // of the bowl's width, as in bowl.css
const SPACE = 17; // between the centres of two dice, in hundredths of that width
const FLOOR = { across: 26.5 / SPACE, down: 15.3 / SPACE };
const TRAY = { x: 29, y: 35 };
const FRAMES = 18;

/** @typedef {{ x: number, y: number, lift?: number }} Spot From the bowl's centre, in hundredths of its width. */

/**
 * Six dice in a porcelain bowl, as large as its parent allows. While `rolling`, the dice of `thrown`
 * are on their way to where they will lie, and nothing gives the result away. `tumbling` dice only turn over
 * where they lie, as an ornament.
 * @param {{ thrown: Thrown | null, rolling?: boolean, tumbling?: boolean, suspense?: import("../ui/suspense.js").Suspense | null }} props
 */
export function Bowl({ thrown, rolling = false, tumbling = false, suspense }) {
  const number = thrown?.number ?? 0;
  const stray = thrown?.rank === 0 ? number % 6 : -1;
  const landed = thrown && !rolling ? thrown : null;
  // A real throw that left the bowl is entered with no faces.
  const faces = thrown?.dice.length ? thrown.dice : UNTHROWN;
  const spots = useMemo(() => scatterInBowl(number, faces, FLOOR.across, FLOOR.down), [number, faces]);
  return h(
    Measured,
    { class: "mc-bowl", "data-rolling": rolling },
    h(
      "div",
      {
        class: "mc-dish",
        ...(landed ? { role: "img", "aria-label": describe(landed) } : { "aria-hidden": true }),
      },
      faces.map((face, at) =>
        h(BowlDie, {
          face: isSpinning(suspense, at) ? null : face,
          spot: spots[at],
          at,
          number,
          rolling,
          tumbling,
          out: at === stray,
          match: !!landed?.match.includes(at),
        }),
      ),
      wantedIn(suspense),
    ),
  );
}

/** @param {{ face: number | null, spot: import("../ui/scatter.js").Spot, at: number, number: number, rolling: boolean, tumbling: boolean, out: boolean, match: boolean }} props */
function BowlDie({ face, spot, at, number, rolling, tumbling, out, match }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const inside = { x: spot.x * SPACE, y: spot.y * SPACE };
  const rest = out ? TRAY : inside;
  useEffect(() => {
    if (!rolling || still()) return;
    const path = out ? jump(inside, rest) : swirl(rest, at, number);
    const motion = element.current?.animate(path.map(place), THROW_MS - 8 * at);
    return () => motion?.cancel();
  }, [rolling, number]);
  return h(
    "div",
    {
      ref: element,
      class: `mc-die${out ? " out" : ""}${match ? " match" : ""}`,
      style: { ...place(rest), "--turn": `${spot.turn}deg` },
    },
    h(Die, { face, red: true, spin: rolling ? number : tumbling, duration: THROW_MS }),
  );
}

/** @param {Spot} spot */
function place({ x, y, lift = 0 }) {
  return { transform: `translate(${x / DIE}%, ${(y - lift) / DIE}%) scale(${1 + lift / 70})` };
}

/** Dropped in, round the wall with dying bounces, and down to rest. @param {Spot} rest @param {number} at @param {number} number */
function swirl(rest, at, number) {
  const home = Math.atan2(rest.y / FLATTENING, rest.x);
  const run = (7 + (number % 5)) * (number % 3 ? 1 : -1); // how far round, and which way
  return frames((time) => {
    const energy = (1 - time) ** 2;
    const angle = home - energy * run;
    const onWall = Math.min(1, energy * 3);
    return {
      x: mix(rest.x, 28 * Math.cos(angle), onWall),
      y: mix(rest.y, 28 * FLATTENING * Math.sin(angle), onWall),
      lift: Math.abs(Math.cos(time * (11 + at))) * energy * 14,
    };
  });
}

/** Round the wall with the others, then over the rim and onto the tray. @param {Spot} inside @param {Spot} rest */
function jump(inside, rest) {
  const run = swirl(inside, 0, 0).slice(0, FRAMES / 2);
  const from = run.at(-1) ?? inside;
  const flight = frames(
    (time) => ({
      x: mix(from.x, rest.x, time),
      y: mix(from.y, rest.y, time),
      lift: time < 0.8 ? Math.sin((time / 0.8) * Math.PI) * 34 : Math.sin((time - 0.8) * 5 * Math.PI) * 4,
    }),
    (FRAMES * 2) / 3,
  );
  return [...run, ...flight];
}

/** @param {(time: number) => Spot} spotAt */
function frames(spotAt, count = FRAMES) {
  return Array.from({ length: count + 1 }, (_, frame) => spotAt(frame / count));
}

/** @param {number} from @param {number} to @param {number} share */
function mix(from, to, share) {
  return from + (to - from) * share;
}
