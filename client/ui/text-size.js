// Whether this browser has asked for large text. The stylesheets see it as `data-text` on the root.

import { load, save } from "./storage.js";

export const isLargeText = () => load("large-text", false);

export function applyTextSize() {
  document.documentElement.dataset.text = isLargeText() ? "large" : "usual";
}

/** @param {boolean} large */
export function setLargeText(large) {
  save("large-text", large);
  applyTextSize();
}
