import { useLayoutEffect, useRef } from "./preact.js";

/**
 * A Latin letter or a digit is taken as typed. Any other key in the place of one counts as that one, as
 * with AZERTY's "&" for 1 and Russian's "к" for R.
 * @param {KeyboardEvent} event
 */
function keyOf({ key = "", code = "" }) {
  const latin = key.match(/^([a-z\d])$/i) ?? code.match(/^(?:Key|Digit)(.)$/);
  return latin ? latin[1].toLowerCase() : key;
}

export const dialogIsOpen = () => Boolean(document.querySelector("dialog[open]"));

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
      const [key, target] = [keyOf(event), event.target];
      const handler = latest.current[key];
      if (!handler || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (!(target instanceof Element) || target.closest("input, textarea, select")) return;
      if (dialogIsOpen()) return;
      const presses = key === " " || key === "Enter";
      if (presses && target !== clicked && target.matches("button, a, summary")) return;
      if ((presses && event.repeat) || handler(event) !== false) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/**
 * The control that has the focus only because it was clicked. A dialog hands the focus back to it, so what
 * happens in one does not count.
 * @type {Element | null}
 */
let clicked = null;
/** @param {Event} event */
function trackClicks({ type, target }) {
  if (dialogIsOpen()) return;
  if (type === "pointerup") clicked = document.activeElement;
  else if (target === clicked) clicked = null;
}
addEventListener("pointerup", trackClicks, true);
addEventListener("focusout", trackClicks, true);
