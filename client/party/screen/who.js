import { h } from "../../ui/preact.js";

/** A name that may be cut short, but never of the "(2)" that tells two people apart. @param {{name: string}} props */
export function Who({ name }) {
  const [, given, number] = name.match(/^(.*?)( \(\d+\))?$/s) ?? [];
  return h("span", { class: "party-who" }, h("bdi", null, given), number);
}
