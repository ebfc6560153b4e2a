const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether to leave animation out. */
export const still = () => reduced.matches || document.hidden;

/** Wait for an animation, unless there is none. @param {number} ms @returns {Promise<void>} */
export const pause = (ms) => new Promise((done) => (still() ? done() : setTimeout(done, ms)));

/** Where the phone can. @param {VibratePattern} pattern In milliseconds. */
export const vibrate = (pattern) => still() || navigator.vibrate?.(pattern);
