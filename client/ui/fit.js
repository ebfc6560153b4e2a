import { h, useLayoutEffect, useRef } from "./preact.js";
import "./fit.css";

const SMALLEST = 0.2;
const HALVINGS = 6;

/**
 * A box that takes its size from outside, and whose contents wrap and then shrink until all of them show.
 * @param {{class?: string, children?: import("./preact.js").ComponentChildren}} props
 */
export function Fit({ class: kind = "", children }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const fitted = useRef(/** @type {string | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    const observer = new ResizeObserver(() => shrink(box));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    if (fitted.current !== null && fitted.current !== box.textContent) shrink(box);
    fitted.current = box.textContent;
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
  if (fits(1)) return;
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}
