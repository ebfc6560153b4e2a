import { copy } from "../ui/clipboard.js";
import { IconButton } from "../ui/icon.js";
import { h } from "../ui/preact.js";

/** Text to be copied exactly. @param {{text: string, label: string}} props */
export function Copyable({ text, label }) {
  const button = h(IconButton, { name: "copy", label, onClick: () => copy(text) });
  return h("div", { class: "record-code" }, h("code", { translate: false }, text), button);
}
