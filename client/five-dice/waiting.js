import { Failure } from "../ui/failure.js";
import { h } from "../ui/preact.js";

/** Stands in for an answer that has not come. @param {{answer: import("../net/reply.js").Reply<unknown>, text: string}} props */
export const Waiting = ({ answer, text }) =>
  answer.error ? h(Failure, answer) : h("p", { class: "row", role: "status" }, text);
