import { h } from "../ui/preact.js";

/** The moon and two lanterns, hung in the nearest positioned box by `--moon*` and `--lantern*`. */
export function Ornaments() {
  return ["moon", "lantern", "lantern"].map((name) => h("div", { class: `mc-${name}` }));
}

/** The night sky behind the page. A `bare` one leaves the ornaments to be hung elsewhere. @param {{ bare?: boolean }} props */
export function Sky({ bare }) {
  return h("div", { class: "mc-sky" }, !bare && h(Ornaments, null));
}
