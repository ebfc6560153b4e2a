import { button } from "../ui/button.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** Why the host's changes were refused, if they were. @param {Pick<import("./game.js").Props, "room">} props */
export function Unsaved({ room }) {
  const { problem, discard } = room.draft;
  return (
    problem &&
    h(
      "div",
      { class: "callout bad", role: "alert" },
      h("p", null, t("room.unsaved", { reason: problem })),
      button(t("room.discard"), discard),
    )
  );
}
