import { Icon } from "./icon.js";
import { h } from "./preact.js";

/**
 * An ordinary button. `kind` is a further class, such as "primary", "danger" or "small".
 * @param {import("./preact.js").ComponentChildren} label @param {() => unknown} onClick
 * @param {{icon?: import("./icon.js").IconName, kind?: string, [attribute: string]: unknown}} more
 */
export function button(label, onClick, { icon, kind = "", ...attributes } = {}) {
  const props = {
    type: /** @type {const} */ ("button"),
    class: `button ${kind}`.trim(),
    onClick,
    ...attributes,
  };
  return h("button", props, icon && h(Icon, { name: icon }), label);
}
