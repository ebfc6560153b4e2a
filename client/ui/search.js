import { h } from "./preact.js";

/** Without case, accents or stray spaces, and with a space at each end. @param {string} text */
const plain = (text) =>
  ` ${text} `
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/\s+/g, " ");

/**
 * A test of whether a text holds what was typed in a search field, so that "jose" finds José.
 * With `wholeWords`, "Guest 1" does not find "Guest 10".
 * @param {string} typed @returns {(text: string) => boolean}
 */
export function matcher(typed, { wholeWords = false } = {}) {
  const sought = wholeWords ? plain(typed) : plain(typed).trim();
  return (text) => plain(text).includes(sought);
}

/** @param {string} label @param {string} value @param {(typed: string) => void} onType */
export const searchField = (label, value, onType) =>
  h("input", {
    type: "search",
    value,
    placeholder: label,
    "aria-label": label,
    onInput: (event) => onType(event.currentTarget.value),
  });
