const STROKE = 14; // m/s², more than a walk gives, or a fall
const STROKES = 4;
const [QUICKEST_MS, SLOWEST_MS] = [50, 400];

/**
 * Tells a shake from a walk or a knock: it is several hard strokes, each against the one before.
 * @returns {(force: number[], at: number) => boolean} Takes each of the sensor's readings, gravity included,
 *   and is true once for a shake, however long that lasts.
 */
export function shakeDetector() {
  /** @type {number[] | undefined} */
  let gravity;
  let last = { push: [0, 0, 0], at: -Infinity, count: 0 };
  return (force, at) => {
    const steady = gravity ?? force;
    const push = force.map((part, axis) => part - steady[axis]);
    gravity = steady.map((part, axis) => part + push[axis] / 60);
    if (Math.hypot(...push) < STROKE || at - last.at < QUICKEST_MS) return false;
    const first = at - last.at > SLOWEST_MS;
    if (!first && push.reduce((sum, part, axis) => sum + part * last.push[axis], 0) > 0) return false;
    last = { push, at, count: first ? 1 : last.count + 1 };
    return last.count === STROKES;
  };
}
