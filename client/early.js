// Runs inline in the page, so that the socket and the words travel while main.js does.

import { readCode } from "./net/code.js";
import { identify } from "./net/identity.js";
import { Link } from "./net/link.js";
import { randomHex } from "./net/random.js";
import { reloadWhenReachable } from "./net/reload.js";
import { isSupported } from "./supported.js";
import { language } from "./ui/locale.js";
import { applyTextSize } from "./ui/text-size.js";

/**
 * A visit to a room. `page` is what follows the code in the address.
 * @typedef {import("./net/identity.js").Identity & {code: string, page: string, overview: boolean, link: Link}} Visit
 */

/** @param {string} typed @param {string} page @returns {Visit} */
function visit(typed, page) {
  const code = readCode(typed) || "-";
  const overview = page === "screen"; // a projector is nobody, whoever's laptop it runs on
  const identity = overview ? { token: randomHex() } : identify(code);
  const url = new URL(`ws/${code}`, document.baseURI).href.replace("http", "ws");
  return {
    ...identity,
    code,
    page,
    overview,
    link: new Link(url, [{ type: "hello", token: identity.token, overview, changes: true }]),
  };
}

applyTextSize(); // before anything is painted

const [, code, page = ""] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");
const folder = document.currentScript?.dataset.static;

/** @param {string} name */
const fetchWords = (name) =>
  fetch(`${folder}/words/${name}.json`).then((reply) =>
    reply.ok ? reply.json() : Promise.reject(new Error(reply.statusText)),
  );

/** @type {Record<string, Promise<unknown>>} */
const styled = {};

/** One that fails reloads the page, by the listener below. @param {string} name */
function addSheet(name) {
  styled[name] ??= new Promise((onload) => {
    const href = `${folder}/${name}.css`;
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload }));
  });
  return styled[name];
}

window.early = {
  words: fetchWords(language),
  visit: code && isSupported() ? visit(code, page) : undefined,
  async withFiles(module, sections, sheets) {
    const parts = sections.map((section) => fetchWords(`${language}.${section}`));
    const styles = Promise.all(sheets.map(addSheet));
    const [loaded, , words, ...more] = await Promise.all([module, styles, early.words, ...parts]);
    Object.assign(words, ...more);
    return loaded;
  },
};

addEventListener(
  "error",
  ({ target }) =>
    target instanceof Element && target.matches("script, [rel=stylesheet]") && reloadWhenReachable(),
  true,
);
