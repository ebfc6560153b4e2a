import { still } from "./motion.js";

/** A burst of paper over the whole page. @param {string[]} [colors] Names of tokens. */
export function confetti(colors = ["gold", "red-vivid", "paper", "green-vivid", "blue-pale"]) {
  if (still()) return;
  const sky = document.body.appendChild(document.createElement("div"));
  sky.style.cssText = "position:fixed;inset:0;z-index:60;overflow:hidden;pointer-events:none";
  const flights = Array.from({ length: 90 }, (_, i) => {
    const piece = sky.appendChild(document.createElement("i"));
    piece.style.cssText = `position:absolute;left:50%;top:55%;width:1.6vmin;height:2.6vmin;background:var(--${colors[i % colors.length]})`;
    const [x, y, axis] = [
      (Math.random() - 0.5) * 90,
      -15 - Math.random() * 45,
      `1, ${Math.random() * 2}, .4`,
    ];
    const at = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ turns) =>
      `translate(${x}vw, ${y}vh) rotate3d(${axis}, ${turns}turn)`;
    const turns = 3 + Math.random() * 5;
    const path = [
      { transform: at(0, 0, 0), easing: "cubic-bezier(.1,.7,.4,1)" },
      { transform: at(x, y, turns / 3), offset: 0.25, easing: "ease-in" },
      { transform: at(x * 1.3, 50, turns) },
    ];
    return piece.animate(path, { duration: 2200 + Math.random() * 1400, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
