import { useLayoutEffect, useRef } from "./preact.js";

/**
 * Shortcuts by `event.key`, with letters in lower case and " " for Space. They leave alone fields, dialogs,
 * modified keys, and Space or Enter on a control reached by keyboard. A handler returns false to decline.
 * @param {Record<string, ((event: KeyboardEvent) => unknown) | false | null | undefined>} keys
 */
export function useKeys(keys) {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const listener = (/** @type {KeyboardEvent} */ event) => {
      const { key = "", target } = event;
      const handler = latest.current[key.length === 1 ? key.toLowerCase() : key];
      if (!handler || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (!(target instanceof Element) || target.closest("input, textarea, select")) return;
      if (document.querySelector("dialog[open]")) return;
      const presses = key === " " || key === "Enter";
      if (presses && target !== clicked && target.matches("button, a, summary")) return;
      if ((presses && event.repeat) || handler(event) !== false) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** @type {Element | null} */
let clicked = null;
addEventListener("pointerup", () => (clicked = document.activeElement), true);
addEventListener("focusout", () => (clicked = null), true);
