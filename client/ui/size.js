// What container units and queries would do, which older phones lack.

import { h, useLayoutEffect, useRef, useState } from "./preact.js";

/**
 * A box that takes its size from outside, and tells the styles inside it as `--width` and `--height`.
 * @param {{class: string, onSize?: (size: DOMRectReadOnly) => void} & Record<string, unknown>} props
 */
export function Measured({ onSize, ...props }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const box = /** @type {HTMLDivElement} */ (ref.current);
    const observer = new ResizeObserver(([{ contentRect }]) => {
      box.style.setProperty("--width", `${contentRect.width}px`);
      box.style.setProperty("--height", `${contentRect.height}px`);
      onSize?.(contentRect);
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return h("div", { ...props, class: `measured ${props.class}`, ref });
}

const wide = matchMedia("(min-width: 900px) and (min-height: 560px) and (orientation: landscape)");

/** Whether the tables have their wide layout. */
export function useWide() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const onChange = () => redraw({});
    wide.addEventListener("change", onChange);
    return () => wide.removeEventListener("change", onChange);
  }, []);
  return wide.matches;
}
