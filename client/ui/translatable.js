// A browser that translates the page swaps its text nodes for others, and Preact would go on updating the
// ones that are gone. So Preact is given no text nodes: each text is the `textContent` of an element.

import { h, isValidElement, options } from "preact";

/** @param {unknown} child */
const isText = (child) => typeof child === "string" || typeof child === "number";

/** A text beside elements gets an element of its own, which layout ignores. @param {unknown} child @returns {unknown} */
function wrap(child) {
  if (Array.isArray(child)) return child.map(wrap);
  const wordy = isText(child) && String(child).trim();
  return wordy ? h("x-text", { style: { display: "contents" } }, child) : child;
}

/** `flat` is several times slower, and this runs for every element. @param {unknown} child @param {unknown[]} leaves */
function leavesOf(child, leaves) {
  if (Array.isArray(child)) for (const each of child) leavesOf(each, leaves);
  else leaves.push(child);
  return leaves;
}

const earlier = options.vnode;
options.vnode = (vnode) => {
  const props = /** @type {{children?: unknown}} */ (vnode.props);
  // On SVG's <text>, Preact would set `textContent` as an attribute.
  if (typeof vnode.type === "string" && vnode.type !== "text") {
    const children = leavesOf(props.children, []);
    if (children.some(isText)) {
      if (children.some(isValidElement)) props.children = wrap(props.children);
      else Object.assign(props, { textContent: children.filter(isText).join(""), children: null });
    }
  }
  earlier?.(vnode);
};
