import { loadArt, token } from "../story/pen.js";

/** For the picture of a result: a mooncake before the full moon. @returns {Promise<import("../story/poster.js").Scenery>} */
export async function loadScenery() {
  const names = ["stars", "shore", "lantern", "cake"];
  const [stars, shore, lantern, cake] = await Promise.all(
    names.map((name) => loadArt(`mooncake/art/${name}.svg`)),
  );
  return (pen, { x, y }) => {
    const { width, height } = pen.canvas;
    const { context } = pen;
    pen.box([0, 0, width, height], pen.glow(x, y, height, ["purple", "navy", "night", "night"]));
    context.drawImage(stars, 0, 0, width, width);
    context.drawImage(shore, 0, height - width / 5, width, width / 5);
    context.drawImage(lantern, 70, -40, 150, 330);
    context.drawImage(lantern, width - 200, 0, 120, 264);
    pen.box([0, 0, width, height], "red-dark", { line: 48 });
    pen.box([25, 25, width - 50, height - 50, 6], "brass", { line: 4 });

    pen.apart(() => {
      Object.assign(context, { shadowColor: token("glow"), shadowBlur: 110 });
      pen.disc(x, y, 125, pen.glow(x, y, 125, ["white", "paper", "gold-pale"]));
    });
    context.drawImage(cake, x - 90, y - 90, 180, 180);
  };
}
