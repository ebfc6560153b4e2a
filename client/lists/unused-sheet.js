// A pasted or uploaded list stays in this browser, and in sight, until it is used or discarded.

import { load } from "../ui/storage.js";
import { useStored } from "../ui/stored.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @typedef {"prizes" | "final_prizes" | "guests"} ListName */
/** @typedef {string | { name: string, base64: string }} Source Pasted text, or a file. */
/** @typedef {import("../protocol.js").SheetAnswers} Answers What the host has said about it in the preview. */
/** @typedef {ReturnType<typeof useUnusedSheet>} UnusedSheet */

/** Its key in storage, and its element's id. @param {string} code @param {ListName} list */
const idOf = (code, list) => `sheet.${code}.${list}`;

/** @param {Source} source */
export const isBlank = (source) => typeof source === "string" && !source.trim();

/** @param {string} code @param {ListName} list */
export function useUnusedSheet(code, list) {
  const id = idOf(code, list);
  const [source, setSource] = useStored(id, /** @type {Source} */ (""));
  const [answers, setAnswers] = useStored(`${id}.answers`, /** @type {Answers} */ ({}));
  return { id, source, setSource, answers, setAnswers };
}

/** Take the host to the list's unused sheet. Returns whether there is one. @param {string} code @param {ListName} list */
export function pointOutUnused(code, list) {
  const id = idOf(code, list);
  if (isBlank(load(id, ""))) return false;
  const sheet = document.getElementById(id);
  sheet?.dispatchEvent(new Event("reveal", { bubbles: true })); // it may be in a step that is hidden
  requestAnimationFrame(() => {
    sheet?.focus({ preventScroll: true });
    sheet?.scrollIntoView();
  });
  toast(t("setup.unused"));
  return true;
}
