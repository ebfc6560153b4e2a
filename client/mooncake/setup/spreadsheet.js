/**
 * @import { Prize, PrizeSheet, SheetWarning } from "../../protocol.js"
 * @import { Rules } from "../names.js"
 */

import { api, download } from "../../net/api.js";
import { button } from "../../ui/button.js";
import { h, useEffect, useRef, useState } from "../../ui/preact.js";
import { hasText, language, t } from "../../ui/words.js";
import { total } from "../prizes.js";
import { PrizeSummary } from "./summary.js";

const TYPING_MS = 400;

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

/** Pasted cells or a file, previewed before it replaces anything. @param {{ rules: Rules, onUse(prizes: Prize[]): void }} props */
export function SpreadsheetImport({ rules, onUse }) {
  const [source, setSource] = useState(/** @type {string | File} */ (""));
  const [{ sheet, error }, setRead] = useState(/** @type {{ sheet?: PrizeSheet, error?: string }} */ ({}));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  // The rules decide which tier a traditional name means, so a change of rules reads the sheet again.
  useEffect(() => {
    setRead({});
    if (typeof source === "string" && !source.trim()) return;
    const reading = new AbortController();
    const read = () =>
      api(`prizes/parse?rules=${rules}`, {
        body: new Blob([source]),
        signal: reading.signal,
      }).then(
        (sheet) => reading.signal.aborted || setRead({ sheet }),
        (error) => reading.signal.aborted || setRead({ error: explain(error) }),
      );
    const timer = setTimeout(read, typeof source === "string" ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      reading.abort();
    };
  }, [source, rules]);

  const pick = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    setSource(input.files?.[0] ?? source);
    input.value = ""; // so that the same file can be picked again, once corrected
  };
  const template = () => download(`prizes/template.csv?language=${language}`);
  const use = (/** @type {Prize[]} */ prizes) => {
    setSource("");
    onUse(prizes);
  };

  return h(
    "div",
    { class: "mc-sheet stack" },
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
