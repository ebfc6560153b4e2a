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

/** Nothing, if the slot is empty. @param {View | undefined} view @param {string} slot @param {boolean} [large] */
export function pictureUrl(view, slot, large) {
  const version = view?.pictures?.[slot];
  if (!version) return;
  return `api/rooms/${view.code}/picture?${new URLSearchParams({ slot, size: large ? "large" : "small", version })}`;
}

/** The picture in a slot, or else the children. Nothing waits for it. @param {PictureProps} props */
export function Picture({ slot, large, children }) {
  const src = pictureUrl(current, slot, large);
  if (!src) return children;
  return h("img", { class: slot === "logo" ? "logo" : "photo", alt: "", fetchpriority: "low", src });
}

/** The logo and the title, or else the `usual` heading. @param {{view: View, usual?: string, large?: boolean}} props */
export function Masthead({ view, usual, large }) {
  const title = view.settings.title || usual;
  if (!title && !view.pictures?.logo) return null;
  return h("p", { class: "masthead" }, h(Picture, { slot: "logo", large }), title && h("bdi", null, title));
}
