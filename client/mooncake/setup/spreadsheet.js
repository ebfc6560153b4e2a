/**
 * @import { Prize, PrizeSheet, SheetWarning } from "../../protocol.js"
 * @import { Rules } from "../names.js"
 * @import { Source, UnusedSheet } from "./unused-sheet.js"
 */

import { api, download } from "../../net/api.js";
import { button } from "../../ui/button.js";
import { h, useEffect, useRef, useState } from "../../ui/preact.js";
import { hasText, language, t } from "../../ui/words.js";
import { total } from "../prizes.js";
import { PrizeSummary } from "./summary.js";
import { isBlank } from "./unused-sheet.js";

const TYPING_MS = 400;
const MOST_BYTES_READ = 11_000_000; // more than the server takes, so a file that is cut short is refused

/** In a form that can be stored. @param {File} file @returns {Promise<Source>} */
async function sourceOf(file) {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
  return { name: file.name, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Source} source */
const blobOf = (source) =>
  new Blob([
    typeof source === "string" ? source : Uint8Array.from(atob(source.base64), (byte) => byte.charCodeAt(0)),
  ]);

/**
 * A warning of the reader, or its reason to refuse, after where in the file it is. Null for any other refusal.
 * @param {string | null | undefined} problem @param {SheetWarning["params"]} params
 */
function describe(problem, { row, sheet, ...params }) {
  const key = `spreadsheet.${problem}`;
  if (!hasText(key)) return null;
  let message = t(key, params);
  if (row) message = t("spreadsheet.inRow", { row, message });
  return sheet ? t("spreadsheet.inSheet", { sheet, message }) : message;
}

/** @param {import("../../net/refusal.js").Refused} refused */
function explain({ code, reason, params, message }) {
  // A file that is too large is turned away before the reader can give its reason.
  return describe(code === "too_large" ? (reason ?? "file_too_large") : reason, params) ?? message;
}

/** What the server makes of a source. The rules decide which tier a traditional name means. @param {Source} source @param {Rules} rules */
function useSheet(source, rules) {
  const [read, setRead] = useState(/** @type {{ sheet?: PrizeSheet, error?: string }} */ ({}));
  useEffect(() => {
    setRead({});
    if (isBlank(source)) return;
    const reading = new AbortController();
    const send = () =>
      api(`prizes/parse?rules=${rules}`, { body: blobOf(source), signal: reading.signal }).then(
        (sheet) => reading.signal.aborted || setRead({ sheet }),
        (error) => reading.signal.aborted || setRead({ error: explain(error) }),
      );
    const timer = setTimeout(send, typeof source === "string" ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      reading.abort();
    };
  }, [source, rules]);
  return read;
}

/**
 * Pasted cells or a file, previewed before it replaces anything.
 * @param {{ rules: Rules, unused: UnusedSheet, onUse(prizes: Prize[]): void }} props
 */
export function SpreadsheetImport({ rules, unused: { id, source, setSource }, onUse }) {
  const { sheet, error } = useSheet(source, rules);
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  const pick = async (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const [file] = input.files ?? [];
    if (file) setSource(await sourceOf(file));
    input.value = ""; // so that the same file can be picked again, once corrected
  };
  const template = () => download(`prizes/template.csv?language=${language}`);
  const use = (/** @type {Prize[]} */ prizes) => {
    setSource(null);
    onUse(prizes);
  };

  return h(
    "div",
    { id, class: "mc-sheet stack", tabIndex: -1 },
    h(
      "label",
      { class: "stack" },
      h("b", null, t("setup.paste")),
      h("textarea", {
        rows: 3,
        wrap: "off",
        spellcheck: false,
        placeholder: t("setup.sample"),
        value: typeof source === "string" ? source : "",
        onInput: (/** @type {Event} */ event) =>
          setSource(/** @type {HTMLTextAreaElement} */ (event.target).value),
      }),
    ),
    h(
      "div",
      { class: "row" },
      h("input", { ref: picker, type: "file", hidden: true, accept: ".xlsx,.csv,.tsv,.txt", onChange: pick }),
      button(t("setup.upload"), () => picker.current?.click(), { icon: "upload" }),
      button(t("setup.template"), template, { icon: "download" }),
      !isBlank(source) && button(t("setup.discard"), () => setSource(null), { icon: "trash" }),
    ),
    h("p", { class: "muted" }, typeof source === "string" ? t("setup.formats") : source.name),
    error && h("p", { class: "mc-note callout bad", role: "alert" }, error),
    h("div", { role: "status", class: "mc-preview" }, sheet && h(Preview, { sheet, onUse: use })),
  );
}

/** @param {{ sheet: PrizeSheet, onUse(prizes: Prize[]): void }} props */
function Preview({ sheet: { prizes, warning_details: warnings }, onUse }) {
  return h(
    "div",
    { class: "stack" },
    h("b", null, t("setup.preview", { count: total(prizes) })),
    h("p", null, t("setup.replaces")),
    button(t("setup.use"), () => onUse(prizes), { kind: "primary" }),
    h(PrizeSummary, { prizes }),
    warnings.length > 0 &&
      h(
        "div",
        { class: "mc-note callout" },
        h("b", null, t("setup.warnings")),
        h(
          "ul",
          null,
          warnings.map(({ code, params }) => h("li", null, describe(code, params))),
        ),
      ),
  );
}
