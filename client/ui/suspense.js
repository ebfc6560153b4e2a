// The last die spins on after the others have landed, when it alone decides a game's best throw. Which die
// is last, and whether it spins, never depend on its own face, so the wait gives nothing away.

import { FALL_MS } from "./die.js";
import { pause, still, vibrate } from "./motion.js";
import { h } from "./preact.js";
import { noise, tone } from "./sound.js";
import { t } from "./words.js";

/**
 * @typedef {object} Suspense
 * @property {number} position Of the last die.
 * @property {number} wanted The face that it must show.
 * @property {"landing" | "spinning" | "falling"} phase The others land, it spins alone, and it falls.
 */

const SPIN_MS = 1100;

/**
 * @param {readonly number[]} dice @param {number} position Of the last die.
 * @param {(face: number) => number} needed How many of a face make the best throw.
 * @returns {Suspense | null}
 */
export function suspenseOf(dice, position, needed) {
  const others = dice.filter((_, at) => at !== position);
  const wanted = others.find((face) => others.filter((other) => other === face).length === needed(face) - 1);
  return wanted && !still() ? { position, wanted, phase: "landing" } : null;
}

/** Once the others have landed. @param {Suspense} suspense @param {(suspense: Suspense) => void} show @param {boolean} own */
export async function playSuspense(suspense, show, own) {
  show({ ...suspense, phase: "spinning" });
  for (const at of [0, 0.16, 0.55, 0.71]) tone({ at, frequency: 130, to: 60, duration: 0.16, gain: 0.35 });
  if (own) vibrate([15, 145, 15, 375, 15, 145, 15]);
  await pause(SPIN_MS);
  show({ ...suspense, phase: "falling" });
  for (const at of [0.1, 0.26]) noise({ at, frequency: 2600, q: 5, duration: 0.04, gain: 0.4 });
  await pause(FALL_MS);
}

/** Whether this die's face must not be drawn yet. @param {Suspense | null | undefined} suspense @param {number} position */
export const isSpinning = (suspense, position) =>
  suspense?.position === position && suspense.phase !== "falling";

/** "One more 4…", once the others have landed. @param {Suspense | null | undefined} suspense */
export function wantedIn(suspense) {
  if (!suspense || suspense.phase === "landing") return null;
  return h("span", { class: "wanted", "aria-hidden": true }, t("ui.oneMore", { face: suspense.wanted }));
}
