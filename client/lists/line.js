/**
 * @import { SheetAnswers, SheetLine } from "../protocol.js"
 * @import { Fields, Kind } from "./list-import.js"
 */

import { button } from "../ui/button.js";
import { Field, Select } from "../ui/controls.js";
import { IconButton } from "../ui/icon.js";
import { h, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { describe, Problem, roleName } from "./problem.js";

/**
 * One line of the source, and what was made of it.
 * @param {{ kind: Kind, reply: unknown, line: SheetLine, answer(more: SheetAnswers): void, explain: boolean, first: boolean }} props
 */
export function Line({ kind, reply, line, answer, explain, first }) {
  const { id, row, text, state, fields, notes, problem } = line;
  const [editing, setEditing] = useState(false);
  const item = useRef(/** @type {HTMLElement | null} */ (null));
  /** Each of these takes away the button that had the keyboard's focus. @param {SheetAnswers} [more] */
  const settle = (more) => {
    item.current?.focus({ preventScroll: true });
    setEditing(false);
    if (more) answer(more);
  };
  const leaveOut = button(t("lists.leaveOut"), () => settle({ lines: { [id]: null } }), { kind: "small" });
  const made = state === "read" ? kind.show(fields, reply) : state !== "waiting" && t(`lists.state_${state}`);
  return h(
    "li",
    { ref: item, class: state, tabIndex: -1 },
    h("small", null, row),
    h("div", { class: "pair" }, h("bdi", null, text), made && h("span", null, made)),
    state !== "waiting" &&
      h(IconButton, {
        name: "edit",
        label: t("lists.correct", { text }),
        onClick: () => setEditing(!editing),
      }),
    notes.map(({ code, params }) => h("p", { class: "muted" }, describe(code, params))),
    problem &&
      explain &&
      h(
        Problem,
        { problem, answer: settle, first },
        !editing && [button(t("lists.edit"), () => setEditing(true), { kind: "small" }), leaveOut],
      ),
    editing &&
      h(Correction, { kind, fields, onSave: (fields) => settle({ lines: { [id]: fields } }) }, leaveOut),
  );
}

/** @param {{ kind: Kind, fields: Fields, onSave(fields: Fields): void, children?: import("../ui/preact.js").ComponentChildren }} props */
function Correction({ kind, fields, onSave, children }) {
  // A choice is sent only if it is changed, since the words of the source may say more than it does.
  const typed = kind.fields.filter((role) => !kind.options?.[role]).map((role) => [role, fields[role] ?? ""]);
  const [changes, setChanges] = useState(/** @type {Fields} */ (Object.fromEntries(typed)));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useLayoutEffect(() => /** @type {HTMLElement | undefined} */ (form.current?.elements[0])?.focus(), []);
  const controls = kind.fields.map((role) => {
    const [label, value, names] = [roleName(role), changes[role] ?? fields[role] ?? "", kind.options?.[role]];
    const onChange = (/** @type {string} */ text) => setChanges((before) => ({ ...before, [role]: text }));
    if (!names)
      return h(
        Field,
        { label },
        h("input", { value, dir: "auto", onInput: (event) => onChange(event.currentTarget.value) }),
      );
    const options = [...new Set([value, ...Object.keys(names)])].sort();
    return h(Select, { label, value, options, name: (option) => names[option] ?? option, onChange });
  });
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSave(changes);
  };
  return h(
    "form",
    { ref: form, class: "stack", onSubmit },
    controls,
    h("div", { class: "row" }, h("button", { class: "button small primary" }, t("lists.save")), children),
  );
}
