/**
 * @import { SheetAnswers, SheetLine, SheetPreview } from "../protocol.js"
 * @import { Kind, Role } from "./list-import.js"
 */

import { button } from "../ui/button.js";
import { Select } from "../ui/controls.js";
import { h, useState } from "../ui/preact.js";
import { matcher, searchField } from "../ui/search.js";
import { t } from "../ui/words.js";
import { Line } from "./line.js";
import { describe, Problem, roleName } from "./problem.js";

const LINES_AT_ONCE = 30;

/** @param {SheetAnswers} answers @param {SheetAnswers} more @returns {SheetAnswers} */
function merged(answers, more) {
  const lines = { ...answers.lines };
  for (const [id, fields] of Object.entries(more.lines ?? {}))
    lines[id] = fields && { ...lines[id], ...fields };
  // A role leaves its old column. Only names can be in several.
  const moved = Object.values(more.columns ?? {}).filter((role) => role && role !== "name");
  const kept = Object.entries(answers.columns ?? {}).filter(([, role]) => !moved.includes(role));
  return { ...answers, columns: { ...Object.fromEntries(kept), ...more.columns }, lines };
}

/**
 * Each line beside what was made of it, with whatever the host must still say.
 * @param {{ kind: Kind, reply: { preview: SheetPreview, prizes?: unknown, guests?: unknown }, pending: boolean,
 *   answers: SheetAnswers, setAnswers(answers: SheetAnswers | null): void, onUse(): unknown }} props
 */
export function Preview({ kind, reply, pending, answers, setAnswers, onUse }) {
  const { sheets, sheet, columns, lines, notes, problem } = reply.preview;
  const answer = (/** @type {SheetAnswers} */ more) => setAnswers(merged(answers, more));
  const asking = lines.filter((line) => line.problem).length;
  const answered =
    Object.keys(answers.columns ?? {}).length > 0 || lines.some(({ id }) => id in (answers.lines ?? {}));
  const usable = Boolean(reply[kind.name]);
  return h(
    "div",
    { class: "list-preview stack", "aria-busy": pending },
    sheets.length > 0 &&
      h(Select, {
        label: t("lists.sheet"),
        value: sheet,
        options: sheets,
        onChange: (sheet) => setAnswers({ sheet }),
      }),
    problem
      ? h(Problem, { problem, answer, first: true })
      : h("b", { role: "status" }, usable ? kind.summary(reply) : t("lists.asking", { count: asking })),
    usable && h("p", null, t(`lists.replaces_${kind.name}`)),
    usable && button(t(`lists.use_${kind.name}`), onUse, { kind: "primary", disabled: pending }),
    columns.length > 0 &&
      h(
        "details",
        { open: Boolean(problem || answers.columns) || columns.some(({ role }) => !role) },
        h("summary", { class: "summary" }, t("lists.columns")),
        columns.map(({ index, label, samples, role }) =>
          h(Select, {
            key: index,
            label: t("lists.column", { column: label }),
            about: [...new Set(samples)].join(", "),
            value: role ?? "unused",
            options: [...kind.columns, "unused"],
            name: roleName,
            onChange: (/** @type {Role | "unused"} */ role) =>
              answer({ columns: { [index]: role === "unused" ? null : role } }),
          }),
        ),
      ),
    lines.length > 0 && h(Lines, { kind, reply, lines, answer, quiet: Boolean(problem) }),
    notes.length > 0 &&
      h(
        "ul",
        { class: "callout" },
        notes.map(({ code, params }) => h("li", null, describe(code, params))),
      ),
    answered && button(t("lists.forget"), () => setAnswers({ sheet: answers.sheet }), { icon: "back" }),
  );
}

/**
 * A long list shows its problems alone, or else its beginning and any later line that should be looked at.
 * @param {{ kind: Kind, reply: unknown, lines: SheetLine[], answer(more: SheetAnswers): void, quiet: boolean }} props
 */
function Lines({ kind, reply, lines, answer, quiet }) {
  const [most, setMost] = useState(LINES_AT_ONCE);
  const [sought, setSought] = useState("");
  const long = lines.length > LINES_AT_ONCE;
  const matches = matcher(sought);
  const found = long && sought ? lines.filter((line) => matches(line.text)) : lines;
  const problems = found.filter((line) => line.problem);
  const noted = found.filter((line) => line.notes.length || line.state === "skipped");
  const onlyProblems = long && problems.length > 0 && !sought && most === LINES_AT_ONCE;
  const chosen = new Set(
    (onlyProblems ? [problems] : [found, problems, noted]).flatMap((each) => each.slice(0, most)),
  );
  const shown = found.filter((line) => chosen.has(line));
  return [
    long && searchField(t("lists.find"), sought, setSought),
    h(
      "ol",
      { class: "list-lines" },
      shown.map((line) => {
        const at = problems.indexOf(line);
        // One question may be about many lines, and is asked at the first.
        const asked =
          at > 0 &&
          !line.problem?.choices.length &&
          line.problem?.reason === problems[at - 1].problem?.reason;
        const explain = !quiet && !(asked && problems.some((each) => each.problem?.choices.length));
        return h(Line, { key: line.id, kind, reply, line, answer, explain, first: at === 0 });
      }),
    ),
    shown.length < found.length &&
      button(t("lists.more", { count: found.length - shown.length }), () => setMost(most * 4)),
  ];
}
