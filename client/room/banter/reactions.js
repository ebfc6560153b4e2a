import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

const FACE = "M16 2a14 14 0 10.01 0";
const LEAF = "c-9-3-9-13-3-13q2 0 3 2 1-2 3-2c6 0 6 10-3 13";

/** Each is a body, its colour, and the lines drawn on it. */
const DRAWINGS = {
  bravo: [
    "M16 2l4.4 8.6 9.6 1.5-6.9 6.8 1.6 9.6-8.7-4.4-8.7 4.4 1.6-9.6L2 12.1l9.6-1.5z",
    "#ffc21f",
    "M13 14v1.5M19 14v1.5M13 19q3 2.5 6 0",
  ],
  laugh: [FACE, "#ffd23f", "M8 13q2.5-4 5 0M19 13q2.5-4 5 0M9 18h14c-1 9-13 9-14 0z"],
  wow: [FACE, "#ffb02e", "M11 12v2.5M21 12v2.5M8 9l4-1.5M24 9l-4-1.5M16 18a3 4 0 10.01 0"],
  oh_no: [FACE, "#8fc7ff", "M8 13l5-2M24 13l-5-2M11 15.5v1M21 15.5v1M11 24q5-5 10 0"],
  love: ["M16 29C-6 15 3-4 16 8 29-4 38 15 16 29", "#f0483e", ""],
  luck: [
    `M16 15${LEAF}M16 15c3-9 13-9 13-3q0 2-2 3 2 1 2 3c0 6-10 6-13-3c9 3 9 13 3 13q-2 0-3-2-1 2-3 2c-6 0-6-10 3-13c-3 9-13 9-13 3q0-2 2-3-2-1-2-3c0-6 10-6 13 3`,
    "#45b864",
    "",
  ],
};

/** @typedef {keyof typeof DRAWINGS} ReactionName */

export const REACTIONS = /** @type {ReactionName[]} */ (Object.keys(DRAWINGS));

/** A name that this page does not know is shown as text. @param {import("../../protocol.js").Said} said */
export const reactionOf = (said) => said.reaction && REACTIONS.find((name) => name === said.text);

/** @param {{name: ReactionName}} props */
export function Reaction({ name }) {
  const [body, fill, lines] = DRAWINGS[name];
  return h(
    "svg",
    { class: "reaction", viewBox: "0 0 32 32", role: "img", "aria-label": t(`chat.${name}`) },
    h("path", { d: body, fill, stroke: "#0005" }),
    h("path", { d: lines, fill: "none", stroke: "#43280a", "stroke-width": 1.8 }),
  );
}
