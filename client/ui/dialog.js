import { button } from "./button.js";
import { IconButton } from "./icon.js";
import { h, render, useLayoutEffect, useRef } from "./preact.js";
import { t } from "./words.js";

/** @import { ComponentChildren } from "./preact.js" */

/**
 * A modal dialog, open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, wide?: boolean, class?: string, children?: ComponentChildren}} props
 */
export function Dialog({ title, onClose, wide, class: extra = "", children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return h(
    "dialog",
    {
      ref,
      class: `dialog paper ${wide ? "wide" : ""} ${extra}`,
      "aria-label": title,
      // A file picker's cancel bubbles here too, and only the backdrop counts as the dialog itself.
      onCancel: (/** @type {Event} */ event) => event.target === ref.current && onClose(),
      onMouseDown: (/** @type {Event} */ event) => event.target === ref.current && onClose(),
    },
    h(
      "header",
      null,
      h("h2", null, title),
      h(IconButton, { name: "close", label: t("ui.close"), onClick: onClose }),
    ),
    h("div", { class: "dialog-body", tabIndex: 0 }, children),
  );
}

/**
 * Show a dialog until it calls `close`, and resolve to what it passes.
 * @template T
 * @param {(close: (answer: T) => void) => ComponentChildren} view
 * @returns {Promise<T>}
 */
export function ask(view) {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const close = (/** @type {T} */ answer) => {
      render(null, holder);
      holder.remove();
      resolve(answer);
    };
    render(view(close), holder);
  });
}

/** Show something until it is dismissed. @param {{title: string, wide?: boolean}} look @param {ComponentChildren} body */
export const show = (look, body) => ask((close) => h(Dialog, { ...look, onClose: () => close(null) }, body));

/**
 * @param {{title: string, text?: ComponentChildren, yes?: string, no?: string, danger?: boolean, class?: string}} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes = t("ui.ok"), no = t("ui.cancel"), danger, class: extra }) {
  return ask((close) =>
    h(
      Dialog,
      { title, class: extra, onClose: () => close(false) },
      h(
        "div",
        { class: "stack" },
        text && h("p", null, text),
        h(
          "div",
          { class: "row dialog-actions" },
          button(no, () => close(false), { autofocus: danger }),
          button(yes, () => close(true), { kind: danger ? "danger" : "primary", autofocus: !danger }),
        ),
      ),
    ),
  );
}
