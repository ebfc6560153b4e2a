/** @import { Report } from "./report.js" */
import { noise, tone } from "../ui/sound.js";

const PENTATONIC = [523, 587, 659, 784, 880, 1047, 1175, 1319];

/** Bone on porcelain: hard and quick at first, then dying away. */
export function rattle() {
  for (let hit = 0; hit < 13; hit++) {
    const share = hit / 13;
    const at = 0.15 + share ** 1.3 * 0.78 + Math.random() * 0.03;
    const gain = 0.11 * (1.1 - share);
    noise({ at, duration: 0.025, gain, frequency: 4200, q: 2 });
    tone({ at, duration: 0.22, gain: gain / 2, frequency: [2140, 2890, 3720][hit % 3] + Math.random() * 40 });
  }
}

/** The better the prize, the longer the run of notes; the Grand Prize gets the gong. @param {Report} report */
export function chime({ thrown, tier, grand }) {
  if (thrown.rank === 0) {
    noise({ duration: 0.08, gain: 0.3, frequency: 500 });
    tone({ at: 0.1, duration: 0.45, frequency: 330, to: 165, type: "triangle" });
  }
  if (grand) for (const frequency of [110, 167, 233, 311]) tone({ frequency, duration: 2.4, gain: 0.12 });
  if (tier === null) return;
  for (const [note, frequency] of PENTATONIC.slice(0, 8 - tier).entries()) {
    tone({ at: note * 0.09, duration: 0.5, gain: 0.12, frequency, type: "triangle" });
  }
}
