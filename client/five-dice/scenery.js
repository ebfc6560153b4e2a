import { token } from "../story/pen.js";
import { PATHS } from "../ui/icon.js";

/** Each is a face, how far it lies from the medal, across and down, and how it is turned. */
const DICE = [
  [5, -345, 25, -0.35],
  [6, -215, 70, 0.2],
  [3, 215, 65, -0.2],
  [4, 350, 60, 0.4],
  [1, 305, -65, -0.5],
];
const RAYS = 16;

/** For the picture of a result: felt in a wooden rail, and a medal among dice. @type {import("../story/poster.js").Scenery} */
export function scenery(pen, { x, y }) {
  const { width, height } = pen.canvas;
  pen.box([0, 0, width, height], pen.glow(x, y + 200, height, ["green-vivid", "green", "green-dark"]));
  pen.apart((context) => {
    const light = context.createRadialGradient(x, y, 0, x, y, 520);
    light.addColorStop(0, token("line"));
    light.addColorStop(1, "#fff0");
    context.fillStyle = light;
    for (let ray = 0; ray < RAYS; ray++) {
      context.beginPath();
      context.moveTo(x, y);
      context.arc(x, y, 520, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.45)) / RAYS);
      context.fill();
    }
  });
  pen.box([0, 0, width, height], "wood-dark", { line: 64, shadow: 40 });
  pen.box([16, 16, width - 32, height - 32, 16], "wood", { line: 14 });
  pen.box([34, 34, width - 68, height - 68, 6], "brass", { line: 3 });

  for (const [face, across, down, turn] of DICE) pen.die(face, x + across, y + down, 96, { turn });
  pen.disc(x, y, 115, pen.glow(x - 40, y - 60, 200, ["gold-pale", "gold", "bronze"]), { shadow: 36 });
  pen.disc(x, y, 96, "bronze", { line: 5 });
  pen.shape(PATHS.crown, x, y + 2, 128, { fill: token("bronze"), stroke: token("wood-dark") });
}
