import { LANGUAGES } from "../constants.js";
import { h } from "./preact.js";
import { load, save } from "./storage.js";

/** @import { ComponentChild } from "./preact.js" */
/** @typedef {typeof import("../locales/en.json")} English */
/** @typedef {{[S in keyof English]: `${S}.${Exclude<keyof English[S] & string, `@${string}`>}`}[keyof English]} Key */

/** The language and script that a tag implies: zh-TW gives zh-Hant. @param {string} tag */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return tag; // an address can hold anything
  }
}

/** @param {string} tag */
const match = (tag) =>
  Object.keys(LANGUAGES).find((ours) => ours === tag) ??
  Object.keys(LANGUAGES).find((ours) => writing(ours) === writing(tag));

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

/** @type {Record<string, Record<string, string | Record<string, string>>>} */
let words = {};
const plurals = new Intl.PluralRules(language);

/** Must have resolved before anything calls `t`. */
export async function loadWords() {
  words = await (await fetch(new URL(`locales/${language}.json`, import.meta.url))).json();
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
  return text.split(/\{(\w+)\}/).map((part, i) => (i % 2 ? fill(params[part] ?? `{${part}}`) : part));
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
