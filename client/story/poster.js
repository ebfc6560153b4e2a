// The picture of a result: a column of parts, each of which knows its height before it is drawn.

import { kindOf } from "../room/game.js";
import { PATHS } from "../ui/icon.js";
import { pictureUrl } from "../ui/picture.js";
import { t } from "../ui/words.js";
import { isolated, loadImage, Pen, token } from "./pen.js";
import { dayOf } from "./story.js";

/**
 * What a game puts on its picture.
 * @typedef {object} Poster
 * @property {() => Promise<Scenery>} scenery
 * @property {string} headline
 * @property {{dice: readonly number[], name: string}} [thrown] The throw that won.
 * @property {Row[]} rows Best first.
 * @property {number} players Of whom the rows may be only the first.
 */
/** @typedef {{place: number, player: import("../ui/avatar.js").Someone & {name: string}, figure: string, detail?: string}} Row */
/** @typedef {(pen: Pen, emblem: {x: number, y: number}) => void} Scenery Fills the canvas, with an emblem at this point. */
/** @typedef {{room: import("../net/room.js").Room, view: import("../protocol.js").View, story: import("./story.js").Told, poster: Poster}} Subject */
/** @typedef {{height: number, draw(top: number): void}} Part */

const WIDTH = 1080;
const LEAST_HEIGHT = 1080;
const MARGIN = 90;
const MIDDLE = WIDTH / 2;
const INSIDE = WIDTH - 2 * MARGIN;
const GAP = 36;
const EMBLEM = 250;
const MOST_ROWS = 8;

/** The canvas, and the same in words. @param {Subject} subject */
export async function drawPoster({ room, view, story, poster }) {
  const logoUrl = pictureUrl(view, "logo", true);
  // The picture is still worth having without its logo.
  const [scenery, logo] = await Promise.all([
    poster.scenery(),
    logoUrl && loadImage(logoUrl).catch(() => null),
  ]);
  const pen = new Pen();
  const { red } = room.game.dice;
  const title = view.settings.title || t(`ui.${kindOf(view)}`);
  const rows = poster.rows.slice(0, MOST_ROWS);
  const lines = story.lines.map((line) => ({ ...line, text: written(line) }));

  /** @type {Part} */
  const emblem = { height: EMBLEM, draw() {} };
  const parts = /** @type {Part[]} */ (
    [
      logo && badge(pen, logo),
      heading(pen, title, { size: 46, colour: "paper" }, 2, 560),
      emblem,
      heading(pen, poster.headline, { size: 88, colour: "gold" }, 2, INSIDE),
      poster.thrown && winningThrow(pen, poster.thrown, red),
      card(pen, rows, poster.players - rows.length),
      ...lines.map((line) => moment(pen, line, red)),
      heading(pen, `${dayOf(story)} · Dicehall`, { size: 30, colour: "tan" }, 1, INSIDE),
    ].filter(Boolean)
  );

  const needed = parts.reduce((sum, { height }) => sum + height + GAP, 2 * MARGIN - GAP);
  Object.assign(pen.canvas, { width: WIDTH, height: Math.max(needed, LEAST_HEIGHT) });
  let next = MARGIN + (pen.canvas.height - needed) / 2;
  const tops = parts.map(({ height }) => {
    next += height + GAP;
    return next - height - GAP;
  });
  scenery(pen, { x: MIDDLE, y: tops[parts.indexOf(emblem)] + EMBLEM / 2 });
  for (const [at, part] of parts.entries()) part.draw(tops[at]);

  const standings = rows.map(({ player, figure }) => `${player.name}: ${figure}`);
  const alt = [title, poster.headline, ...standings, ...lines.map(({ text }) => text)].join("\n");
  return { canvas: pen.canvas, alt: alt.replace(/[\u2068\u2069]/g, "") };
}

/** @param {import("./story.js").Line} line */
const written = ({ key, params }) =>
  t(key, { ...params, name: isolated(params.name), other: isolated(params.other) });

/** @param {Pen} pen @param {HTMLImageElement} logo @returns {Part} */
function badge(pen, logo) {
  const scale = Math.min(110 / logo.height, 400 / logo.width);
  const [width, height] = [logo.width * scale, logo.height * scale];
  return {
    height: height + 24,
    draw(top) {
      pen.box([MIDDLE - width / 2 - 12, top, width + 24, height + 24, 16], "white");
      pen.context.drawImage(logo, MIDDLE - width / 2, top + 12, width, height);
    },
  };
}

/**
 * Centred, and set smaller until it takes so few lines and no word is broken, or is half its size.
 * @param {Pen} pen @param {string} text @param {{size: number, colour: string}} usual @param {number} most @param {number} width @returns {Part}
 */
function heading(pen, text, usual, most, width) {
  const type = { ...usual, bold: true, serif: true, align: /** @type {const} */ ("center") };
  const longest = () => Math.max(...text.split(/[\s\p{sc=Han}]/u).map((word) => pen.width(word, type)));
  while (type.size > usual.size * 0.6 && (pen.wrap(text, type, width).length > most || longest() > width))
    type.size -= 2;
  // As narrow as it can be with no more lines, so that they are about equally long.
  let lines = pen.wrap(text, type, width);
  for (let narrower = width - 20; narrower > Math.max(longest(), width / 2); narrower -= 20) {
    const tried = pen.wrap(text, type, narrower);
    if (tried.length === lines.length) lines = tried;
  }
  const leading = type.size * 1.22;
  return {
    height: lines.length * leading,
    draw: (top) =>
      pen.apart((context) => {
        Object.assign(context, { shadowColor: token("shadow"), shadowBlur: 12, shadowOffsetY: 4 });
        for (const [at, line] of lines.entries()) pen.text(line, MIDDLE, top + (at + 0.5) * leading, type);
      }),
  };
}

/** @param {Pen} pen @param {NonNullable<Poster["thrown"]>} thrown @param {boolean} red @returns {Part} */
function winningThrow(pen, { dice, name }, red) {
  const caption = heading(pen, name, { size: 42, colour: "paper" }, 1, INSIDE);
  return {
    height: 145 + caption.height,
    draw(top) {
      for (const [at, face] of dice.entries()) {
        const x = MIDDLE + (at - (dice.length - 1) / 2) * 132;
        pen.die(face, x, top + 58, 108, { red, turn: 0.1 * Math.sin(at * 2.3 + 4) });
      }
      caption.draw(top + 145);
    },
  };
}

/** The standings, on paper. @param {Pen} pen @param {Row[]} rows @param {number} more @returns {Part} */
function card(pen, rows, more) {
  const [left, right, padding] = [MARGIN + 190, WIDTH - MARGIN - 44, 18];
  const small = { size: 30, colour: "pencil" };
  const laid = rows.map((row) => {
    const lines = row.detail ? pen.wrap(row.detail, small, right - left) : [];
    const details = lines.length > 2 ? [lines[0], `${lines[1]}…`] : lines;
    return { ...row, details, height: 92 + details.length * 38 };
  });
  const height = laid.reduce((sum, row) => sum + row.height, 2 * padding + (more > 0 ? 60 : 0));
  return {
    height,
    draw(top) {
      pen.box([MARGIN, top, INSIDE, height, 28], "paper", { shadow: 40 });
      let y = top + padding;
      for (const [at, { place, player, figure, details, height }] of laid.entries()) {
        if (place === 1)
          pen.box([MARGIN + padding, y + 2, INSIDE - 2 * padding, height - 4, 16], "gold-pale");
        else if (laid[at - 1]?.place > 1) pen.box([MARGIN + 44, y, INSIDE - 88, 2], "tan");
        const type = { size: 44, colour: "ink", bold: true };
        pen.text(`${place}`, MARGIN + 60, y + 48, { ...type, size: 38, serif: true, align: "center" }, 60);
        pen.avatar(player, MARGIN + 134, y + 46, 64);
        const score = { ...type, colour: "brand", align: /** @type {const} */ ("right") };
        pen.text(figure, right, y + 48, score);
        pen.text(
          player.name,
          left,
          y + 48,
          { ...type, size: 40 },
          right - left - pen.width(figure, score) - 24,
        );
        for (const [line, text] of details.entries()) pen.text(text, left, y + 96 + line * 38, small);
        y += height;
      }
      if (more > 0) pen.text(t("story.more", { count: more }), MIDDLE, y + 32, { ...small, align: "center" });
    },
  };
}

/** @param {Pen} pen @param {import("./story.js").Line & {text: string}} line @param {boolean} red @returns {Part} */
function moment(pen, { icon, text, dice }, red) {
  const [left, leading] = [MARGIN + 100, 50];
  const type = { size: 38, colour: "paper", serif: true };
  const lines = pen.wrap(text, type, WIDTH - MARGIN - 20 - left);
  return {
    height: lines.length * leading + (dice.length ? 68 : 0),
    draw(top) {
      pen.shape(PATHS[icon], MARGIN + 48, top + leading / 2, 52, { stroke: token("gold") });
      for (const [at, line] of lines.entries()) pen.text(line, left, top + (at + 0.5) * leading, type);
      for (const [at, face] of dice.entries())
        pen.die(face, left + 26 + at * 64, top + lines.length * leading + 38, 52, { red });
    },
  };
}
