/**
 * @import { SheetAnswers, SheetNote, SheetProblem } from "../protocol.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 * @import { Role } from "./list-import.js"
 */

import { button } from "../ui/button.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @param {Role | "unused"} role */
export const roleName = (role) => t(`lists.role_${role}`);

/**
 * What the reader says, after where in the file it is.
 * @param {SheetNote["code"] | SheetProblem["reason"]} code @param {SheetNote["params"]} params
 */
export function describe(code, { row, ...params }) {
  const message = t(`spreadsheet.${code}`, params);
  return row ? t("spreadsheet.inRow", { row, message }) : message;
}

/**
 * Why a list or a line cannot be used yet, with a button for each of its readings.
 * @param {{ problem: SheetProblem, answer(more: SheetAnswers): void, first: boolean, children?: ComponentChildren }} props
 */
export function Problem({ problem: { reason, params, choices }, answer, first, children }) {
  const buttons = choices.map(({ code, params, answers }) => {
    const role = params.role ? roleName(/** @type {Role} */ (params.role)) : "";
    return button(t(`lists.choice_${code}`, { ...params, role }), () => answer(answers), { kind: "small" });
  });
  return h(
    "div",
    { class: "callout bad" },
    h("p", { role: first ? "alert" : undefined }, describe(reason, params)),
    h("div", { class: "row" }, buttons, children),
  );
}
