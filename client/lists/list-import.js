/**
 * @import { SheetAnswers, SheetPreview } from "../protocol.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 * @import { Source, UnusedSheet } from "./unused-sheet.js"
 */

import { MAX_LIST_BYTES } from "../constants.js";
import { api, download } from "../net/api.js";
import { button } from "../ui/button.js";
import { h, useEffect, useRef, useState } from "../ui/preact.js";
import { language, t } from "../ui/words.js";
import { Preview } from "./preview.js";
import { isBlank } from "./unused-sheet.js";
import "./lists.css";

/** @typedef {NonNullable<SheetPreview["columns"][number]["role"]>} Role */
/** @typedef {Record<string, string>} Fields By role. */
/**
 * What differs between a list of prizes and one of guests.
 * @typedef {object} Kind
 * @property {"prizes" | "guests"} name Of its routes, its words, and the list in a reply.
 * @property {string} [query] For its preview's route.
 * @property {Role[]} columns What a column can be.
 * @property {Role[]} fields What can be corrected in a line.
 * @property {Partial<Record<Role, Record<string, string>>>} [options] For a field that is one of a few, their names.
 * @property {(fields: Fields, reply: any) => ComponentChildren} show What was made of a line.
 * @property {(reply: any) => string} summary Of a list that can be used.
 */

const TYPING_MS = 400;

/** In a form that can be stored. @param {File} file @returns {Promise<Source>} */
const sourceOf = (file) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => fail(reader.error);
    reader.readAsDataURL(file);
  });

/**
 * What the server makes of a source and the host's answers. The last reply stays, so that the page keeps its place.
 * @param {string} path @param {Source} source @param {SheetAnswers} answers
 */
function usePreview(path, source, answers) {
  const [attempt, setAttempt] = useState(0);
  const asked = [path, source, JSON.stringify(answers), attempt];
  const [outcome, setOutcome] = useState(/** @type {{ to?: unknown[], reply?: any, error?: string }} */ ({}));
  useEffect(() => {
    if (isBlank(source)) return setOutcome({});
    const reading = new AbortController();
    const body = { ...(typeof source === "string" ? { text: source } : { file: source.base64 }), answers };
    const send = () =>
      api(path, { body, signal: reading.signal }).then(
        (reply) => reading.signal.aborted || setOutcome({ to: asked, reply }),
        (error) => reading.signal.aborted || setOutcome({ to: asked, error: error.message }),
      );
    const timer = setTimeout(send, typeof source === "string" && source !== outcome.to?.[1] ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      reading.abort();
    };
  }, asked);
  const pending = asked.some((each, at) => each !== outcome.to?.[at]);
  return { ...outcome, pending, again: () => setAttempt(attempt + 1) };
}

/**
 * A pasted or uploaded list, previewed before it replaces anything. It is kept if `onUse` gives false.
 * @param {{ kind: Kind, unused: UnusedSheet, onUse(reply: any): unknown }} props
 */
export function ListImport({ kind, unused: { id, source, setSource, answers, setAnswers }, onUse }) {
  const { reply, error, pending, again } = usePreview(
    `${kind.name}/preview${kind.query ?? ""}`,
    source,
    answers,
  );
  const [tooLarge, setTooLarge] = useState(false);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** A correction follows its line through typing, but a column may not be the same one. @param {Source | null} next */
  const replace = (next) => {
    const typed = typeof next === "string" && typeof source === "string" && !isBlank(next);
    setAnswers(typed && answers.lines ? { lines: answers.lines } : null);
    setSource(next);
    setTooLarge(false);
  };
  const makeRoom = () => document.getElementById(id)?.scrollIntoView(); // or a phone shows none of the preview
  const pick = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (file?.size > MAX_LIST_BYTES) setTooLarge(true);
    else if (file) replace(await sourceOf(file));
    makeRoom();
    input.value = ""; // so that the same file can be picked again, once corrected
  };
  const use = async () => (await onUse(reply)) === false || replace(null);
  const waiting = !isBlank(source);

  return h(
    "div",
    { id, class: "list-import stack", tabIndex: -1 },
    h(
      "label",
      { class: "stack" },
      h("b", null, t(`lists.paste_${kind.name}`)),
      h("textarea", {
        rows: 3,
        wrap: "off",
        spellcheck: false,
        placeholder: t(`lists.sample_${kind.name}`),
        value: typeof source === "string" ? source : "",
        onPaste: makeRoom,
        onInput: (/** @type {Event} */ event) =>
          replace(/** @type {HTMLTextAreaElement} */ (event.target).value),
      }),
    ),
    tooLarge && h("p", { class: "callout bad", role: "alert" }, t("spreadsheet.file_too_large")),
    waiting &&
      error &&
      !pending &&
      h("div", { class: "callout bad", role: "alert" }, h("p", null, error), button(t("lists.again"), again)),
    waiting && !reply && pending && h("p", { role: "status" }, t("lists.reading")),
    waiting && reply && h(Preview, { kind, reply, pending, answers, setAnswers, onUse: use }),
    h(
      "div",
      { class: "row" },
      h("input", { ref: picker, type: "file", hidden: true, accept: ".xlsx,.csv,.tsv,.txt", onChange: pick }),
      button(t("lists.upload"), () => picker.current?.click(), { icon: "upload" }),
      button(t("lists.template"), () => download(`${kind.name}/template.csv?language=${language}`), {
        icon: "download",
      }),
      waiting && button(t("lists.discard"), () => replace(null), { icon: "trash" }),
    ),
    h("p", { class: "muted" }, typeof source === "string" ? t("lists.formats") : source.name),
  );
}
