// The room's logo and its prizes' photos. A page has one room, so any part can draw them, in a dialog too.

import { h } from "./preact.js";

/** @import { View } from "../protocol.js" */
/** @typedef {{slot: string, large?: boolean, children?: import("./preact.js").ComponentChildren}} PictureProps */

/** @type {View | undefined} */
let current;

/** @param {View | undefined} view */
export function showPicturesOf(view) {
  current = view;
}

/** @param {{name: string}} prize */
export const slotOf = ({ name }) => `prize:${name}`;

/** The picture in a slot, or else the children. Nothing waits for it. @param {PictureProps} props */
export function Picture({ slot, large, children }) {
  const version = current?.pictures?.[slot];
  if (!version) return children;
  const query = new URLSearchParams({ slot, size: large ? "large" : "small", version });
  const src = `api/rooms/${current?.code}/picture?${query}`;
  return h("img", { class: slot === "logo" ? "logo" : "photo", alt: "", fetchpriority: "low", src });
}

/** The logo and the title, or else the `usual` heading. @param {{view: View, usual?: string, large?: boolean}} props */
export function Masthead({ view, usual, large }) {
  const title = view.settings.title || usual;
  if (!title && !view.pictures?.logo) return null;
  return h("p", { class: "masthead" }, h(Picture, { slot: "logo", large }), title && h("bdi", null, title));
}
