// A person's colour and picture. They follow from a number that the server gives to nobody else in the room.

import { h } from "./preact.js";

/** @typedef {{id: number} & Partial<import("../protocol.js").Player>} Someone A guest in a crowd knows only the others' ids. */

/** On a 24 x 24 grid: a shape to fill in white, and marks to stroke on it in the person's colour. */
const PICTURES = [
  // cat, fish, flower, rabbit, boat, star, bird, teapot, butterfly, moon, leaf, mushroom
  ["M5 4l4.5 3h5L19 4l.6 8.5c.4 4.5-3 7-7.6 7s-8-2.5-7.6-7z", "M9 12v1M15 12v1M11.5 16h1"],
  ["M2.5 12c3-7.5 11-7.5 14-1.5L21 7q-1.5 5 0 10l-4.5-3.5c-3 6-11 6-14-1.5z", "M7 11h0M11 9.5q1.5 2.5 0 5"],
  [
    "M9 8a3.4 3.4 0 116 0 3.4 3.4 0 112 5.6 3.4 3.4 0 11-5 3.4 3.4 3.4 0 11-5-3.4A3.4 3.4 0 119 8z",
    "M12 13a1 1 0 10-.01 0",
  ],
  [
    "M8.5 11C4 1 11.5-1 11.3 10h1.4C12.5-1 20 1 15.5 11c5 3.5 3 10-3.5 10s-8.5-6.5-3.5-10z",
    "M9.5 15h0M14.5 15h0M12 17.5h0",
  ],
  ["M3 16h18l-3.5 4.5h-11zM11.3 2v12.7H4.5zM12.7 5.5l6.5 9.2h-6.5z", ""],
  ["M12 2l3 6 6.5 1-4.7 4.7 1.2 6.6-6-3.2-6 3.2 1.2-6.6L2.5 9 9 8z", "M10 11.5h0M14 11.5h0"],
  [
    "M2 9.5L5.5 8c1-4.5 8-4.5 8 2q4 2 8.5-2c0 8-4 11.5-10 11.5-4.5 0-6.5-4-6.5-8.5z",
    "M9 8.5h0M11 14q2.5 2 5 0",
  ],
  [
    "M7 9h10l1 1.5c6-2 5 7-.5 6.5L16 19H8l-2-2.5c-3-1-2-4-4.5-7Q5 9 6 12zM8 8q1-2 3-2a1.3 1.3 0 112 0q2 0 3 2z",
    "M19 13v1",
  ],
  [
    "M12 10C8 2 .5 4 3.5 10q1 2 4 2.5C1 17 9 24 12 15.5c3 8.5 11 1.5 4.5-3q3-.5 4-2.5C23.5 4 16 2 12 10z",
    "M7 8.5h0M17 8.5h0M12 9v8",
  ],
  ["M12 3a9 9 0 108.7 11.5A7.2 7.2 0 0112 3z", "M7 12h0"],
  ["M19.5 4c1 11-4 16-12 13.5L5 20l-1-1 2.5-2.5C4 9 9 4 19.5 4z", "M10 14l5-5"],
  ["M3 13c0-12.5 18-12.5 18 0zM9.5 14h5l1 6q-3.5 1.5-7 0z", "M8 10h0M12 7h0M16 10h0"],
];
const BOT = ["M5 7.5h6V4h2v3.5h6V19H5zM2 11h2v5H2zM20 11h2v5h-2z", "M9 11.5v1M15 11.5v1M10 16h4"];
const COLOURS = ["#d4402a", "#1f6fd0", "#bd7a00", "#8347c4", "#0a8d91", "#d13f8d", "#5c8a1a"];
/** As `border-radius`. With the pictures, they tell 60 people apart without any colour. */
const OUTLINES = ["50%", "22%", "50% 8%", "50% 50% 10% 10%", "10% 10% 50% 50%"];

/** @param {Someone} player */
export function avatarOf({ id, member, avatar, bot }) {
  const index = (avatar ?? member ?? id) - 1;
  const [shape, marks] = bot ? BOT : PICTURES[index % PICTURES.length];
  const outline = OUTLINES[bot ? 1 : Math.floor(index / PICTURES.length) % OUTLINES.length];
  return { shape, marks, outline, colour: COLOURS[index % COLOURS.length] };
}

/** The picture alone, for an SVG element of the class `avatar-picture`. @param {Someone} player */
export function pictureOf(player) {
  const { shape, marks, colour } = avatarOf(player);
  return [h("path", { d: shape }), h("path", { d: marks, fill: "none", stroke: colour })];
}

/**
 * It takes its size from the font, and always stands beside a name.
 * @param {{player?: Someone, seat?: boolean, absent?: boolean}} props
 *   `seat` marks it as the player's place at the table, which `[data-seat="ID"]` finds.
 */
export function Avatar({ player, seat, absent = player?.away || player?.idle }) {
  if (!player) return null;
  const { colour, outline } = avatarOf(player);
  return h(
    "svg",
    {
      class: absent ? "avatar avatar-picture absent" : "avatar avatar-picture",
      style: { background: colour, borderRadius: outline },
      viewBox: "-3 -3 30 30",
      "aria-hidden": "true",
      "data-seat": seat ? player.id : undefined,
    },
    pictureOf(player),
  );
}
