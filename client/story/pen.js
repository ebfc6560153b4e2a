// Drawing the page's own things on a canvas: its colours and type, its dice, its icons and its people.

import { avatarOf } from "../ui/avatar.js";
import { PIPS } from "../ui/cube.js";
import { language } from "../ui/words.js";

/** @typedef {{size: number, colour: string, bold?: boolean, serif?: boolean, align?: CanvasTextAlign}} Type */

/** A line may break between these: a word with its spaces, or one Chinese character with its punctuation. */
const WORDS = /\p{sc=Han}[，。！？：；、）\u2069]*\s*|[^\s\p{sc=Han}]+\s*|\s+/gu;
/** A character with its accents, or emoji that are joined into one. */
const LETTERS = /.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

/** @param {string} name Of a custom property, without its dashes. */
export const token = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();

/** Keeps a right-to-left name from reordering its sentence, as <bdi> does. @param {unknown} text */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {string} src */
export function loadImage(src) {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(() => image);
}

/** One of the bundle's drawings. Firefox draws an SVG on a canvas only if it states its size. @param {string} path */
export async function loadArt(path) {
  const svg = await (await fetch(new URL(path, import.meta.url))).text();
  const sized = svg.replace(/viewBox="0 0 (\d+) (\d+)"/, '$& width="$1" height="$2"');
  return loadImage(`data:image/svg+xml,${encodeURIComponent(sized)}`);
}

/** Colours go by the names of their tokens. */
export class Pen {
  canvas = Object.assign(document.createElement("canvas"), { lang: language });
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));

  /** Whatever `draw` changes, such as the origin, is put back. @param {(context: CanvasRenderingContext2D) => void} draw */
  apart(draw) {
    this.context.save();
    draw(this.context);
    this.context.restore();
  }

  /** @param {number} x @param {number} y @param {number} radius @param {string[]} colours From the middle outwards. */
  glow(x, y, radius, colours) {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    for (const [at, colour] of colours.entries())
      gradient.addColorStop(at / (colours.length - 1), token(colour));
    return gradient;
  }

  /**
   * A rounded box, filled, or else outlined with a line so wide.
   * @param {number[]} box Its left, top, width and height, and the radius of its corners or of each.
   * @param {string | CanvasGradient} paint @param {{line?: number, shadow?: number}} [style]
   */
  box([x, y, width, height, ...radii], paint, { line, shadow } = {}) {
    const corners = [
      [x, y],
      [x + width, y],
      [x + width, y + height],
      [x, y + height],
    ];
    this.apart((context) => {
      context.beginPath();
      context.moveTo(x, y + height / 2);
      for (const [at, [cx, cy]] of corners.entries()) {
        const [nx, ny] = corners[(at + 1) % 4];
        context.arcTo(cx, cy, nx, ny, radii[at] ?? radii[0] ?? 0);
      }
      context.closePath();
      context.fillStyle = context.strokeStyle = typeof paint === "string" ? token(paint) : paint;
      if (shadow)
        Object.assign(context, {
          shadowColor: token("shadow"),
          shadowBlur: shadow,
          shadowOffsetY: shadow / 3,
        });
      context.lineWidth = line ?? 1;
      if (line) context.stroke();
      else context.fill();
    });
  }

  /** @param {number} x @param {number} y @param {number} radius @param {string | CanvasGradient} paint @param {{line?: number, shadow?: number}} [style] */
  disc(x, y, radius, paint, style) {
    this.box([x - radius, y - radius, 2 * radius, 2 * radius, radius], paint, style);
  }

  /** @param {string} text @param {Type} type */
  width(text, { size, bold, serif }) {
    this.context.font = `${bold ? 700 : 400} ${size}px ${serif ? token("serif") : "system-ui, sans-serif"}`;
    return this.context.measureText(text).width;
  }

  /** One line, about its middle. It is set smaller if it would be too wide. @param {string} text @param {number} x @param {number} y @param {Type} type */
  text(text, x, y, type, most = Infinity) {
    const size = type.size * Math.min(1, most / this.width(text, type));
    this.width(text, { ...type, size });
    Object.assign(this.context, {
      fillStyle: token(type.colour),
      textAlign: type.align ?? "left",
      textBaseline: "middle",
    });
    this.context.fillText(text, x, y);
  }

  /** Only a word that is wider than a whole line is broken. @param {string} text @param {Type} type @param {number} most */
  wrap(text, type, most) {
    const fits = (/** @type {string} */ line) => this.width(line.trimEnd(), type) <= most;
    const lines = [""];
    for (const word of text.match(WORDS) ?? []) {
      for (const piece of fits(word) ? [word] : (word.match(LETTERS) ?? [])) {
        if (fits(lines[lines.length - 1] + piece)) lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
    }
    return lines.map((line) => line.trim());
  }

  /** About its middle, and turned by an angle in radians. @param {number} face @param {number} x @param {number} y @param {number} size */
  die(face, x, y, size, { red = false, turn = 0 } = {}) {
    const painted = red && (face === 1 || face === 4);
    const pip = face === 1 ? (red ? 0.22 : 0.135) : painted ? 0.125 : 0.1;
    this.apart((context) => {
      context.translate(x, y);
      context.rotate(turn);
      const half = size / 2;
      this.box([-half, -half + size * 0.07, size, size, size * 0.2], "stone", { shadow: size / 5 });
      const ivory = this.glow(-half / 2, -half, size * 1.3, ["white", "paper", "parchment"]);
      this.box([-half, -half, size, size, size * 0.2], ivory);
      for (const cell of PIPS[face]) {
        const [across, down] = [(+cell % 3) - 1, Math.floor(+cell / 3) - 1];
        this.disc(across * size * 0.25, down * size * 0.26, size * pip, painted ? "red-vivid" : "ink");
      }
    });
  }

  /** A path on the icons' grid of 24, about its middle. @param {string} path @param {number} x @param {number} y @param {number} size @param {{fill?: string, stroke?: string}} colours As CSS has them. */
  shape(path, x, y, size, { fill, stroke }) {
    this.apart((context) => {
      context.translate(x - size / 2, y - size / 2);
      context.scale(size / 24, size / 24);
      Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineWidth: 2 });
      context.lineCap = context.lineJoin = "round";
      if (fill) context.fill(new Path2D(path));
      if (stroke) context.stroke(new Path2D(path));
    });
  }

  /** @param {import("../ui/avatar.js").Someone} player @param {number} x @param {number} y @param {number} size */
  avatar(player, x, y, size) {
    const { colour, shape, marks } = avatarOf(player);
    this.apart((context) => {
      context.fillStyle = colour;
      context.beginPath();
      context.arc(x, y, size / 2, 0, 2 * Math.PI);
      context.fill();
    });
    this.shape(shape, x, y, size * 0.8, { fill: token("white") });
    this.shape(marks, x, y, size * 0.8, { stroke: colour });
  }
}
