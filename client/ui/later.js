import { still } from "./motion.js";
import { useEffect, useRef, useState } from "./preact.js";

/**
 * Its children follow a change some frames late, so that a slow phone need not draw all of a throw's result in
 * one frame. Give the parts of one screen different delays.
 * @param {{ms: number, children?: import("./preact.js").ComponentChildren}} props
 */
export function Later({ ms, children }) {
  const parts = useRef({ shown: children, newest: children, timer: 0 }).current;
  const [, redraw] = useState({});
  parts.newest = children;
  if (still()) parts.shown = children;
  if (parts.shown !== children) {
    parts.timer ||= setTimeout(() => {
      Object.assign(parts, { shown: parts.newest, timer: 0 });
      redraw({});
    }, ms);
  }
  useEffect(() => () => clearTimeout(parts.timer), []);
  return parts.shown;
}
