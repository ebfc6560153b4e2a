import { button } from "../ui/button.js";
import { Die } from "../ui/die.js";
import { h } from "../ui/preact.js";
import { ReadingOptions } from "../ui/reading.js";
import { t } from "../ui/words.js";

/** Why the room will not have us, and the way out. @param {{room: import("../net/room.js").Room}} props */
export function Closed({ room }) {
  const code = room.refusal?.code;
  const deleted = code === "no_room" && room.state;
  const title = t(
    deleted
      ? "room.deleted"
      : code === "no_room" || code === "removed"
        ? `room.${code}`
        : "room.cannot_enter",
  );
  document.title = title;
  return h(
    "main",
    { class: "room" },
    h(
      "div",
      { class: "panel stack doorway" },
      h("div", { class: "doorway-dice", "aria-hidden": true }, h(Die, { face: 1, red: true, spin: 1 })),
      h("h1", null, title),
      h("p", { role: "alert" }, deleted ? t("room.deleted_text") : room.refusal?.message),
      code === "too_many_spectators" && button(t("ui.retry"), () => location.reload()),
      h("a", { class: "button primary", href: "./" }, t("room.home")),
      h(ReadingOptions, null),
    ),
  );
}
