import { toast } from "./toast.js";
import { t } from "./words.js";

/** Copy, and say whether it worked. @param {string} text */
export async function copy(text) {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  const done = copied || copyBySelection(text);
  toast(t(done ? "ui.copied" : "ui.not_copied"));
  return done;
}

/** Plain HTTP has no `navigator.clipboard`. @param {string} text */
function copyBySelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), {
    className: "visually-hidden",
    value: text,
  });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const done = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return done;
}
