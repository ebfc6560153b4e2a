import { language } from "./locale.js";
import { h } from "./preact.js";

/** @import { ComponentChild } from "./preact.js" */
/** @typedef {typeof import("../locales/en.json")} English */
/** @typedef {{[S in keyof English]: `${S}.${Exclude<keyof English[S] & string, `@${string}`>}`}[keyof English]} Key */

export { language };

/** @type {Record<string, Record<string, string | Record<string, string>>>} */
let words = {};
/** Parameters that any text may use without being given them. @type {Record<string, string>} */
export const terms = {};
const plurals = new Intl.PluralRules(language);

/** Must come before anything calls `t`. @param {typeof words} loaded */
export function setWords(loaded) {
  words = loaded;
}

/** @param {string} key */
function entryOf(key) {
  const [section, name] = key.split(".");
  return words[section]?.[name];
}

/** @param {string} key @returns {key is Key} */
export const hasText = (key) => entryOf(key) !== undefined;

/** @template T @param {Key} key @param {Record<string, any>} params @param {(value: any) => T} fill */
function pieces(key, params, fill) {
  const entry = entryOf(key) ?? key;
  const text = typeof entry === "string" ? entry : (entry[plurals.select(params.count)] ?? entry.other);
  return text
    .split(/\{(\w+)\}/)
    .map((part, i) => (i % 2 ? fill(params[part] ?? terms[part] ?? `{${part}}`) : part));
}

/** A text in the reader's language. `count` picks its plural form. @param {Key} key @param {Record<string, unknown>} params */
export const t = (key, params = {}) => pieces(key, params, String).join("");

/**
 * The same as children, so that a parameter may be an element. A string goes in a <bdi>, so that a
 * right-to-left name cannot reorder the sentence.
 * @param {Key} key @param {Record<string, ComponentChild>} params @returns {ComponentChild[]}
 */
t.parts = (key, params) =>
  pieces(key, params, (value) => (typeof value === "string" ? h("bdi", null, value) : value));

/** "20,000". */
export const figure = new Intl.NumberFormat(language).format;
