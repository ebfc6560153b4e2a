import { button } from "../ui/button.js";
import { h } from "../ui/preact.js";

/** @import { ComponentChildren } from "../ui/preact.js" */

/** A notice under the top bar. @param {ComponentChildren} text @param {...ComponentChildren} buttons */
export const banner = (text, ...buttons) => h("div", { class: "banner" }, h("p", null, text), ...buttons);

/** @param {ComponentChildren} label @param {() => unknown} onClick */
export const bannerButton = (label, onClick) => button(label, onClick, { kind: "small" });
