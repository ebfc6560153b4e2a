import { load, save } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

export const soundOn = () => load("sound", true);
export const setSound = (/** @type {boolean} */ on) => save("sound", on);

// Browsers let sound start only from a tap or a key.
function unlock() {
  if (!soundOn()) return;
  audio ??= new AudioContext();
  audio.resume();
}
addEventListener("click", unlock);
addEventListener("keyup", unlock);

/** @typedef {{at?: number, duration?: number, gain?: number}} Envelope Seconds from now, seconds, and 0 to 1. */

/** @param {Envelope} envelope @param {(audio: AudioContext, start: number) => [AudioScheduledSourceNode, AudioNode]} make */
function play({ at = 0, duration = 0.15, gain = 0.2 }, make) {
  if (audio?.state !== "running" || !soundOn()) return;
  const start = audio.currentTime + at;
  const [source, output] = make(audio, start);
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.003);
  level.gain.exponentialRampToValueAtTime(0.0001, start + duration);
  output.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(start + duration);
}

/** A struck note, which may glide `to` another. @param {Envelope & {frequency: number, to?: number, type?: OscillatorType}} note */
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
    if (!hiss) {
      hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
      hiss.copyToChannel(
        Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
        0,
      );
    }
    const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
    return [source, source.connect(new BiquadFilterNode(audio, { type, frequency, Q: q }))];
  });
}
