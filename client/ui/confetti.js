import { still } from "./motion.js";

/** A burst of paper over the whole page. @param {string[]} [colors] */
export function confetti(colors = ["#ffcf3f", "#ef4b3f", "#fff8e7", "#4cc9a0", "#58a6ff"]) {
  if (still()) return;
  const sky = document.body.appendChild(document.createElement("div"));
  sky.style.cssText = "position:fixed;inset:0;z-index:60;overflow:hidden;pointer-events:none";
  const flights = Array.from({ length: 90 }, (_, i) => {
    const piece = sky.appendChild(document.createElement("i"));
    piece.style.cssText = `position:absolute;left:50%;top:55%;width:1.6vmin;height:2.6vmin;background:${colors[i % colors.length]}`;
    const [x, y, axis] = [(Math.random() - 0.5) * 90, -15 - Math.random() * 45, `1 ${Math.random() * 2} .4`];
    const path = [
      { translate: "0 0", rotate: `${axis} 0turn`, easing: "cubic-bezier(.1,.7,.4,1)" },
      { translate: `${x}vw ${y}vh`, offset: 0.25, easing: "ease-in" },
      { translate: `${x * 1.3}vw 50vh`, rotate: `${axis} ${3 + Math.random() * 5}turn` },
    ];
    return piece.animate(path, { duration: 2200 + Math.random() * 1400, fill: "forwards" }).finished;
  });
  Promise.allSettled(flights).then(() => sky.remove());
}
