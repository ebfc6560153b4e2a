import { button } from "../ui/button.js";
import { h } from "../ui/preact.js";

/** @import { ComponentChildren } from "../ui/preact.js" */

/**
 * A game on the home page: its picture, its name and the ways to start it.
 * @param {{class: string, name: string, about: string, scene: ComponentChildren, children?: ComponentChildren}} props
 */
export function GameCard({ class: look, name, about, scene, children }) {
  return h(
    "section",
    { class: `game ${look}`, "aria-label": name },
    h("div", { class: "scene", "aria-hidden": true }, scene),
    h("h2", null, name),
    h("p", null, about),
    children,
  );
}

/**
 * A button that starts a game. Only a wide screen has room for the line `about` it.
 * @param {string} label @param {string} about @param {() => unknown} start @param {string} [kind]
 */
export const way = (label, about, start, kind) => [button(label, start, { kind }), h("small", null, about)];
