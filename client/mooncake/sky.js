import { h } from "../ui/preact.js";
import { loadStyles } from "../ui/styles.js";

await loadStyles(new URL("./sky.css", import.meta.url));

/** The night sky behind the page. `--moon*` and `--lantern*` size and place what hangs in it. */
export function Sky() {
  const part = (/** @type {string} */ name) => h("div", { class: `mc-${name}` });
  return h("div", { class: "mc-sky" }, part("moon"), part("lantern"), part("lantern"));
}
