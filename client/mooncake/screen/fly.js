import { still } from "../../ui/motion.js";
import { h, render } from "../../ui/preact.js";
import { PrizeArt } from "./prizes.js";

const FLIGHT_MS = 1300;

/**
 * A prize leaves the list of what is left, arcs over the bowl, and lands on its winner.
 * @param {{tier: number, name: string}} prize @param {Element | null | undefined} winner
 */
export function fly(prize, winner) {
  const source = document.querySelector(`.mc-stock [data-tier="${prize.tier}"] > :first-child`);
  if (!source || !winner || still()) return;
  const [from, to] = [source, winner].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  });
  const flyer = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "mc-flyer" }),
  );
  render(h(PrizeArt, { prize }), flyer);
  const at = (/** @type {number[]} */ [x, y], /** @type {string} */ pose) =>
    `translate(${x}px, ${y}px) translate(-50%, -50%) ${pose}`;
  const peak = [(from[0] + to[0]) / 2, Math.min(from[1], to[1], innerHeight * 0.12)];
  const path = [
    { transform: at(from, "scale(0.5) rotate(-20deg)"), easing: "ease-out" },
    { transform: at(peak, "scale(1) rotate(0deg)"), easing: "ease-in" },
    { transform: at(to, "scale(0.4) rotate(15deg)") },
  ];
  flyer.animate(path, FLIGHT_MS).onfinish = () => flyer.remove();
}
