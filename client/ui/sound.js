import { inQuietFrame } from "./later.js";
import { load, save } from "./storage.js";

const AHEAD_MS = 40;
const WAVES = /** @type {const} */ (["sine", "triangle"]);

/** @type {AudioContext | undefined} */
let audio;
const hiss = new AudioBuffer({ length: 8000, sampleRate: 48000 });
hiss.copyToChannel(
  hiss.getChannelData(0).map(() => Math.random() * 2 - 1),
  0,
);

export const soundOn = () => load("sound", true);
export const setSound = (/** @type {boolean} */ on) => save("sound", on);

function newContext() {
  const context = new AudioContext();
  // The first oscillator of a kind is slow to make, which must not fall in a throw.
  for (const type of WAVES) inQuietFrame(() => new OscillatorNode(context, { type }));
  return context;
}

// Browsers let sound start only from a tap or a key.
function unlock() {
  if (!soundOn()) return;
  audio ??= newContext();
  audio.resume();
}
addEventListener("pointerup", unlock); // a flick makes no click
addEventListener("click", unlock);
addEventListener("keyup", unlock);

/** @typedef {{at?: number, duration?: number, gain?: number}} Envelope Seconds from now, seconds, and 0 to 1. */

/** @param {Envelope} envelope @param {(audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode]} make */
function play({ at = 0, duration = 0.15, gain = 0.2 }, make) {
  const context = audio;
  if (context?.state !== "running" || !soundOn()) return;
  const due = context.currentTime + at;
  // A rattle is dozens of sounds. Making them all at once would hold up a slow phone's next frame.
  setTimeout(
    () => {
      const start = Math.max(due, context.currentTime);
      const [source, output] = make(context, start);
      const level = new GainNode(context, { gain: 0 });
      level.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.003);
      level.gain.exponentialRampToValueAtTime(0.0001, start + duration);
      output.connect(level).connect(context.destination);
      source.start(start);
      source.stop(start + duration);
    },
    1000 * at - AHEAD_MS,
  );
}

/** A struck note, which may glide `to` another. @param {Envelope & {frequency: number, to?: number, type?: (typeof WAVES)[number]}} note */
export function tone({ frequency, to, type = "sine", ...envelope }) {
  play(envelope, (audio, start) => {
    const source = new OscillatorNode(audio, { type, frequency });
    const end = start + (envelope.duration ?? 0.15);
    if (to) source.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(to, end);
    return [source, source];
  });
}

/** A burst of filtered noise: a click, a rattle, a scratch. @param {Envelope & {frequency?: number, q?: number, type?: BiquadFilterType}} burst */
export function noise({ frequency = 2000, q = 1, type = "bandpass", ...envelope }) {
  play(envelope, (audio) => {
    const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    return [source, source.connect(new BiquadFilterNode(audio, { type, frequency, Q: q }))];
  });
}
