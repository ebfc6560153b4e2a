import { h } from "./preact.js";
import { t } from "./words.js";

/** @import { ComponentChildren } from "./preact.js" */
/** @typedef {{label: string, about?: string}} Labelled */
/**
 * One of some `options`, each shown by its `name`.
 * @typedef {{value: any, options: readonly any[], name?(option: any): ComponentChildren, onChange?(option: any): void}} OneOf
 */

/** A setting's name and a line about it, beside its control. @param {Labelled & {children?: ComponentChildren}} props */
export function Field({ label, about, children }) {
  return h("label", { class: "field" }, h("span", null, label, about && h("small", null, about)), children);
}

/**
 * With no `onChange` it only tells its value. A `bare` one has its label for screen readers alone.
 * @param {Labelled & OneOf & {bare?: boolean}} props
 */
export function Select({ label, about, bare, value, options, name = String, onChange }) {
  if (!onChange) return h(Field, { label, about }, h("b", null, name(value)));
  // A program may have set a number that the page does not offer.
  const all = options.includes(value) ? options : [...options, value].sort((a, b) => a - b);
  const select = h(
    "select",
    {
      value,
      "aria-label": bare ? label : undefined,
      onChange: (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
        onChange(all[event.currentTarget.selectedIndex]),
    },
    all.map((option) => h("option", { key: option, value: option }, name(option))),
  );
  return bare ? select : h(Field, { label, about }, select);
}

/**
 * With no `onChange` it only tells its value. `spoken` is a fuller label for screen readers.
 * @param {Labelled & {checked: boolean, onChange?(checked: boolean): void, disabled?: boolean, spoken?: string}} props
 */
export function Toggle({ label, about, checked, onChange, disabled, spoken }) {
  const control = onChange
    ? h("input", {
        type: "checkbox",
        checked,
        disabled,
        "aria-label": spoken,
        onChange: () => onChange(!checked),
      })
    : h("b", null, t(checked ? "ui.on" : "ui.off"));
  return h(Field, { label, about }, control);
}

/** Radio buttons, with a line about the one chosen. @param {Labelled & Required<OneOf>} props */
export function Choice({ label, about, value, options, name, onChange }) {
  const radio = (/** @type {unknown} */ option) =>
    h(
      "label",
      { class: option === value ? "chosen" : "" },
      h("input", { type: "radio", name: label, checked: option === value, onChange: () => onChange(option) }),
      name(option),
    );
  return [
    h("div", { class: "choice", role: "radiogroup", "aria-label": label }, options.map(radio)),
    h("p", { class: "muted" }, about),
  ];
}

/** Buttons that each show another page. @param {{label?: string} & Required<OneOf>} props */
export function Tabs({ label, value, options, name, onChange }) {
  const tab = (/** @type {unknown} */ option) =>
    h(
      "button",
      { type: "button", "aria-pressed": option === value, onClick: () => onChange(option) },
      name(option),
    );
  return h("div", { class: "tabs", role: "group", "aria-label": label }, options.map(tab));
}
