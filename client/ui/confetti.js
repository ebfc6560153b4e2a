import { inQuietFrame } from "./later.js";
import { still } from "./motion.js";

const RISE = 0.25; // of a piece's time in the air

/** A burst of paper over the whole page. @param {string[]} [colors] Names of tokens. */
export function confetti(colors = ["gold", "red-vivid", "paper", "green-vivid", "blue-pale"]) {
  if (!still()) inQuietFrame(() => burst(colors));
}

/** @param {string[]} colors */
function burst(colors) {
  const tokens = getComputedStyle(document.documentElement);
  const [width, height] = [innerWidth, innerHeight];
  const size = Math.min(width, height) / 100;
  const pieces = Array.from({ length: 90 }, (_, i) => ({
    color: tokens.getPropertyValue(`--${colors[i % colors.length]}`),
    across: (Math.random() - 0.5) * 0.9,
    up: 0.15 + Math.random() * 0.45,
    spin: 20 + Math.random() * 30,
    duration: 2200 + Math.random() * 1400,
  }));
  const sky = Object.assign(document.createElement("canvas"), { width, height });
  sky.style.cssText = "position:fixed;inset:0;z-index:60;pointer-events:none";
  const pen = /** @type {CanvasRenderingContext2D} */ (document.body.appendChild(sky).getContext("2d"));
  const began = performance.now();

  function draw() {
    const ms = performance.now() - began;
    const flying = pieces.filter(({ duration }) => ms < duration);
    if (!flying.length) return sky.remove();
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    for (const { color, across, up, spin, duration } of flying) {
      const time = ms / duration;
      const risen = 1 - (1 - Math.min(1, time / RISE)) ** 3;
      const fallen = (Math.max(0, time - RISE) / (1 - RISE)) ** 1.7;
      const x = 0.5 + across * (risen + 0.3 * fallen);
      const y = 0.55 - up * risen + (up + 0.5) * fallen;
      pen.setTransform(size, 0, 0, size * Math.cos(spin * time), x * width, y * height);
      pen.rotate((spin * time) / 3);
      pen.fillStyle = color;
      pen.fillRect(-0.8, -1.3, 1.6, 2.6);
    }
    requestAnimationFrame(draw);
  }
  requestAnimationFrame(draw);
}
