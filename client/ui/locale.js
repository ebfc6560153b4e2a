// Which language this browser reads.

import { LANGUAGES } from "../constants.js";
import { load, save } from "./storage.js";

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
