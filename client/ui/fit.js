import { h, useLayoutEffect, useRef } from "./preact.js";
import "./fit.css";

// Few, because each size is a new font for the browser to prepare.
const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2];

/**
 * A box that takes its size from outside, and whose contents wrap and then shrink until all of them show.
 * @param {{class?: string, children?: import("./preact.js").ComponentChildren}} props
 */
export function Fit({ class: kind = "", children }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const text = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    const observer = new ResizeObserver(() => shrink(box)); // it reports the first size too
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  // Once a frame is enough, however many events a page has to catch up on.
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    if (text.current === box.textContent) return;
    text.current = box.textContent;
    if (!box.hasAttribute("data-fitted")) return;
    box.removeAttribute("data-fitted");
    requestAnimationFrame(() => shrink(box));
  });
  return h("div", { class: `fit ${kind}`, ref }, h("div", null, children));
}

/** @param {HTMLElement} box */
function shrink(box) {
  const contents = /** @type {HTMLElement} */ (box.firstElementChild);
  const fits = (/** @type {number} */ scale) => {
    contents.style.fontSize = `${scale}em`;
    return contents.offsetWidth <= box.clientWidth && contents.offsetHeight <= box.clientHeight;
  };
  box.toggleAttribute("data-fitted", true);
  if (fits(1)) return;
  let [tooLarge, smallEnough] = [0, SCALES.length - 1];
  while (smallEnough - tooLarge > 1) {
    const middle = (tooLarge + smallEnough) >> 1;
    if (fits(SCALES[middle])) smallEnough = middle;
    else tooLarge = middle;
  }
  contents.style.fontSize = `${SCALES[smallEnough]}em`;
}
