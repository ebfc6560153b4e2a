import { h } from "./preact.js";
import { load, save } from "./storage.js";

/** @import { ComponentChild } from "./preact.js" */
/** @typedef {keyof typeof LANGUAGES} Language */
/**
 * `t(key, holes)` is a string. `t.parts(key, holes)` is children, with each string hole in a <bdi>.
 * @template T
 * @typedef {{
 *   (key: keyof T, holes?: Record<string, unknown>): string,
 *   parts(key: keyof T, holes: Record<string, ComponentChild>): ComponentChild[],
 * }} Words
 */

export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };

/** @param {string} tag @returns {Language | undefined} */
function match(tag) {
  if (/^zh\b/i.test(tag)) return /^zh-(hant|tw|hk|mo)/i.test(tag) ? "zh-Hant" : "zh-Hans";
  return /^en\b/i.test(tag) ? "en" : undefined;
}

const asked = new URLSearchParams(location.search).get("language") ?? load("language", "");
export const language = [asked, ...navigator.languages].map(match).find(Boolean) ?? "en";
document.documentElement.lang = language;

/** @param {string} chosen */
export function setLanguage(chosen) {
  const url = new URL(location.href);
  if (save("language", chosen)) url.searchParams.delete("language");
  else url.searchParams.set("language", chosen);
  history.replaceState(history.state, "", url);
  location.reload();
}

/**
 * A folder's words. Each is a string with `{holes}`, or a function from the holes to such a string.
 * @param {(language: Language) => Promise<any>} source
 * @returns {Promise<Words<any>>}
 */
export async function loadWords(source) {
  const words = (await source(language)).default;
  /** @type {(key: any, holes: any, fill: (value: any) => any) => any[]} */
  const split = (key, holes, fill) =>
    String(typeof words[key] === "function" ? words[key](holes) : (words[key] ?? key))
      .split(/\{(\w+)\}/)
      .map((part, i) => (i % 2 ? fill(holes[part] ?? `{${part}}`) : part));
  /** @type {Words<any>} */
  const t = (key, holes = {}) => split(key, holes, String).join("");
  t.parts = (key, holes) => split(key, holes, (v) => (typeof v === "string" ? h("bdi", null, v) : v));
  return t;
}
