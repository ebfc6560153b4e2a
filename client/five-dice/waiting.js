import { button } from "../ui/button.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** Stands in for an answer that has not come. @param {{answer: import("../net/reply.js").Reply<unknown>, text: string}} props */
export function Waiting({ answer: { error, again }, text }) {
  return h(
    "p",
    { class: "row", role: "status" },
    error ? [error, button(t("ui.retry"), again, { kind: "small" })] : text,
  );
}
