// The site's icons, the manifest that lists them, and the pictures of link previews, drawn from the client's art.
// `node scripts/pictures.js [folder]` writes them to the bundle's public/, which is served at the site's root.
// Chat apps and home screens take no SVG. resvg's WebAssembly build gives the same bytes on every machine.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { DIST } from "./bundle.js";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

const NIGHT = "#1b1740";
const FELT = "#17603c";
// The places of each face's pips, in a grid of three by three.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {string} path */
const source = (path) => readFileSync(new URL(`../client/${path}`, import.meta.url));

/** @param {string} path @param {number} x @param {number} y @param {number} width @param {number} height */
const art = (path, x, y, width, height) =>
  `<image x="${x}" y="${y}" width="${width}" height="${height}"
    href="data:image/svg+xml;base64,${source(path).toString("base64")}"/>`;

/** @param {number} face @param {number[]} place Its middle, and its turn in degrees. @param {number} size */
function die(face, [x, y, turn], size, red = false) {
  const pips = [...PIPS[face]].map(Number).map((at) => {
    const [column, row] = [(at % 3) - 1, Math.floor(at / 3) - 1];
    return `<circle cx="${column * 25}" cy="${row * 25}" r="${red && face === 1 ? 19 : 10}"/>`;
  });
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${size / 100})" fill="${red ? "#c81e1e" : "#221c16"}">
    <rect x="-47" y="-43" width="100" height="100" rx="20" fill="#000" opacity=".3"/>
    <rect x="-50" y="-50" width="100" height="100" rx="20" fill="#fffaeb" stroke="#b9a77c" stroke-width="2"/>
    ${pips.join("")}</g>`;
}

/** @param {string} color */
const fill = (color, x = 0) => `<rect x="${x}" width="800" height="420" fill="${color}"/>`;

const BOWL_DICE = [
  [4, 160, 118, -12],
  [4, 208, 108, 14],
  [1, 252, 130, 30],
  [4, 144, 165, 20],
  [6, 195, 160, -20],
  [4, 241, 178, 6],
];
/** @param {number} x @param {number} y @param {number} scale */
const bowl = (x, y, scale) => `<g transform="translate(${x} ${y}) scale(${scale})">
  ${art("mooncake/art/bowl.svg", 0, 0, 400, 300)}
  ${BOWL_DICE.map(([face, ...place]) => die(face, place, 38, face !== 6)).join("")}</g>`;

const lantern = (/** @type {number} */ x, y = 0) => art("mooncake/art/lantern.svg", x, y, 80, 176);
const sky = () => fill(NIGHT) + art("mooncake/art/stars.svg", 0, -190, 800, 800);
const moon = () => art("mooncake/art/moon.svg", 560, 10, 240, 144);

const CUP_DICE = [
  [5, 400, 130, -14],
  [6, 545, 110, 12],
  [3, 670, 200, 28],
  [2, 410, 290, 18],
  [4, 550, 280, -10],
];

/** For each kind of room, and for the site as a whole. Many apps show only the square in the middle. */
const PREVIEWS = {
  five_dice: () => [
    fill(FELT),
    art("five-dice/art/cup.svg", 70, 60, 240, 300),
    ...CUP_DICE.map(([face, ...place]) => die(face, place, 104)),
  ],
  mooncake: () => [sky(), moon(), lantern(50), bowl(150, 45, 1.25)],
  party: () => [
    sky(),
    moon(),
    ...[lantern(30), lantern(130, -40)],
    ...[bowl(-20, 200, 0.65), bowl(560, 200, 0.65), bowl(200, 100, 1)],
  ],
  site: () => [
    sky(),
    moon(),
    fill(FELT, -400),
    art("five-dice/art/cup.svg", 30, 70, 208, 260),
    ...[die(5, [305, 145, -14], 96), die(6, [300, 285, 12], 96), bowl(405, 110, 0.97)],
  ],
};

/** @param {string} box @param {string[]} parts @param {number} width */
function png(box, parts, width) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${box}">${parts.join("")}</svg>`;
  return new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
}

/** An ICO file may hold a PNG, behind a header that gives its size and place. @param {number} size */
function favicon(size) {
  const image = png("32 32", [art("ui/icon.svg", 0, 0, 32, 32)], size);
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(image.length, 14);
  return Buffer.concat([header, image]);
}

/** A home screen may cut it to a circle, which the margin allows for. @param {number} size */
const appIcon = (size) => png("52 52", [fill(NIGHT), art("ui/icon.svg", 10, 10, 32, 32)], size);

/** A status bar shows only the shape, so the pips are holes. */
const BADGE = `<mask id="pips">${fill("#fff")}${[28, 48, 68].map((at) => `<circle cx="${at}" cy="${96 - at}" r="8"/>`)}</mask>
  <rect x="8" y="8" width="80" height="80" rx="16" fill="#fff" mask="url(#pips)"/>`;

const ICON_SIZES = [192, 512];
// Its addresses are relative to its own, so it holds at any sub-path.
const MANIFEST = {
  name: "Dicehall",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: NIGHT,
  theme_color: NIGHT,
  icons: ICON_SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

const files = {
  "app.webmanifest": JSON.stringify(MANIFEST),
  "badge.png": png("96 96", [BADGE], 96),
  ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, appIcon(size)])),
  "icon.svg": source("ui/icon.svg"),
  "favicon.ico": favicon(48),
  "apple-touch-icon.png": png("44 44", [fill(NIGHT), art("ui/icon.svg", 6, 6, 32, 32)], 180),
  ...Object.fromEntries(
    Object.entries(PREVIEWS).map(([kind, draw]) => [`preview-${kind}.png`, png("800 420", draw(), 600)]),
  ),
};
const folder = join(process.argv[2] ?? DIST, "public");
if (!process.argv[2]) rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
