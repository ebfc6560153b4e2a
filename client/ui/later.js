// Spreads the drawing of a throw's result over several frames, since a slow phone cannot draw it all in one.

import { still } from "./motion.js";
import { useRef, useState } from "./preact.js";

const MOST_SKIPPED = 3;

/** @type {(() => void)[]} */
const waiting = [];
let changed = false;
const observer = new MutationObserver(() => (changed = true));

/** Do it in a frame of its own, in which nothing else on the page has changed. @param {() => void} work */
export function inQuietFrame(work) {
  if (waiting.push(work) > 1) return;
  changed = true;
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  awaitFrame(0);
}

/** @param {number} skipped */
function awaitFrame(skipped) {
  requestAnimationFrame(() => {
    const busy = changed && skipped < MOST_SKIPPED;
    changed = false;
    if (busy) return awaitFrame(skipped + 1);
    const work = waiting.shift();
    if (waiting.length) awaitFrame(0);
    else observer.disconnect();
    work?.();
  });
}

/**
 * Its children follow a change in a quiet frame.
 * @param {{children?: import("./preact.js").ComponentChildren}} props
 */
export function Later({ children }) {
  const parts = useRef({ shown: children, newest: children, due: false }).current;
  const [, redraw] = useState({});
  parts.newest = children;
  if (still()) parts.shown = children;
  if (parts.shown !== children && !parts.due) {
    parts.due = true;
    inQuietFrame(() => {
      Object.assign(parts, { shown: parts.newest, due: false });
      redraw({});
    });
  }
  return parts.shown;
}
