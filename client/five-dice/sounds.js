import { noise, tone } from "../ui/sound.js";

/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);

/** Dice knocking about inside leather. @param {number} seconds */
export function shake(seconds) {
  for (let at = 0.08; at < seconds; at += between(0.018, 0.05)) {
    noise({ at, frequency: between(900, 2600), q: 5, duration: 0.04, gain: between(0.3, 0.7) });
  }
}

/** Each die thuds on the felt, bounces and clicks to rest. @param {number} dice */
export function tumble(dice) {
  for (let die = 0; die < dice; die++) {
    const at = between(0.1, 0.22);
    tone({ at, frequency: between(150, 210), to: 80, duration: 0.08, gain: 0.14 });
    noise({ at, frequency: between(1800, 3200), q: 7, duration: 0.04, gain: 0.5 });
    noise({ at: at + between(0.15, 0.35), frequency: between(700, 1500), q: 3, duration: 0.04, gain: 0.25 });
  }
}

/** A die set on the wooden rack, or put back on the felt. @param {boolean} held */
export function place(held) {
  tone({ frequency: held ? 620 : 240, to: held ? 440 : 140, duration: 0.07, gain: 0.2 });
  noise({ frequency: held ? 2400 : 800, q: 2, duration: 0.03 });
}

export function scribble() {
  for (const at of [0, 0.1, 0.17, 0.28])
    noise({ at, frequency: between(4000, 6500), duration: 0.11, gain: 0.1 });
}

/** @param {number[]} semitones Above middle C. @param {number} at */
function chime(semitones, at) {
  semitones.forEach((semitone, i) => {
    const frequency = 261.6 * 2 ** (semitone / 12);
    tone({ at: at + i * 0.1, frequency, type: "triangle", duration: 0.6, gain: 0.16 });
  });
}

export const sigh = () => chime([-2, -5], 0.2);
export const bonus = () => chime([12, 16, 19], 0.3);
export const fanfare = () => chime([7, 12, 16, 19, 16, 19, 24], 0);
