// Where chat can go without covering the dice or the button that throws them.

import { useLayoutEffect, useState } from "../../ui/preact.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Space */

const EDGE = 4;
const [NARROWEST, COLUMN] = [240, 360];
/** The field for typing needs this much. With less, as above a phone's keyboard, it takes the top bar's place. */
const LEAST = 52;

/** @param {string | undefined} selector */
const find = (selector) => (selector ? [...document.querySelectorAll(selector)] : []);

/** The tallest free stretch along the right of the page. @param {string | undefined} keepClear A selector. @returns {Space} */
export function freeSpace(keepClear) {
  const { clientWidth, clientHeight } = document.documentElement;
  const boxes = find(keepClear).map((element) => element.getBoundingClientRect());
  const upright = clientWidth < 560 || clientWidth < clientHeight;
  const beside = clientWidth - Math.max(0, ...boxes.map(({ right }) => right)) - 2 * EDGE;
  const width = upright
    ? Math.min(clientWidth - 2 * EDGE, 1.5 * COLUMN)
    : Math.min(beside < NARROWEST ? 0.42 * clientWidth : beside, COLUMN);
  const left = clientWidth - EDGE - width;
  const taken = boxes.filter(({ right, height }) => right > left && height).sort((a, b) => a.top - b.top);
  // Below any banner, which may be asking a question.
  let from = document.querySelector(".stage")?.getBoundingClientRect().top ?? 0;
  let best = { top: 0, height: LEAST };
  for (const { top, bottom } of [...taken, { top: clientHeight, bottom: clientHeight }]) {
    const height = Math.min(top, clientHeight) - from - EDGE;
    if (best.height < height) best = { top: from, height };
    from = Math.max(from, bottom);
  }
  return { left, width, ...best };
}

/** It is measured again whenever the table may have moved. @param {string | undefined} keepClear A selector. */
export function useSpace(keepClear) {
  const [space, setSpace] = useState(() => freeSpace(keepClear));
  useLayoutEffect(() => {
    const page = /** @type {Element} */ (document.querySelector(".room"));
    const measure = () => {
      const next = freeSpace(keepClear);
      setSpace((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
    };
    const sizes = new ResizeObserver(measure);
    // Observing an element measures once, after the browser's own layout, so a move forces none.
    const watch = () => {
      sizes.disconnect();
      for (const element of [...find(".stage"), ...find(keepClear)]) sizes.observe(element);
    };
    const changes = new MutationObserver(watch);
    changes.observe(page, { childList: true, subtree: true });
    page.addEventListener("scroll", measure, true);
    watch();
    return () => {
      sizes.disconnect();
      changes.disconnect();
      page.removeEventListener("scroll", measure, true);
    };
  }, []);
  return space;
}

/** As a style. @param {Space} space */
export const placedIn = ({ left, top, width, height }) => ({
  "--left": `${left}px`,
  "--top": `${top}px`,
  "--across": `${width}px`,
  "--down": `${height}px`,
});
