import { button } from "./button.js";
import { h } from "./preact.js";
import { t } from "./words.js";

/** Why a request failed, if it did, and the way to make it again. @param {{ error?: string, again(): void }} props */
export const Failure = ({ error, again }) =>
  error ? h("p", { class: "row", role: "alert" }, error, button(t("ui.retry"), again)) : null;
