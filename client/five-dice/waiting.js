import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** Stands in for an answer that has not come. @param {{answer: import("../net/reply.js").Reply<unknown>, text: string}} props */
export function Waiting({ answer: { error, again }, text }) {
  return h(
    "p",
    { class: "row", role: "status" },
    error ? [error, h("button", { class: "button small", onClick: again }, t("five_dice.retry"))] : text,
  );
}
