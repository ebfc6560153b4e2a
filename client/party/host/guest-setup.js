import { GuestImport } from "../../lists/guest-import.js";
import { isBlank, useUnusedSheet } from "../../lists/unused-sheet.js";
import { api } from "../../net/api.js";
import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { h, useState } from "../../ui/preact.js";
import { toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { viewOf } from "../view.js";

/**
 * @import { GuestEntry } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */

/** Who may come: anyone, or those on a list. @param {Props} props */
export function ListSetup({ room, state }) {
  const list = viewOf(state).party.guest_list;
  const [replacing, setReplacing] = useState(false);
  const { source } = useUnusedSheet(room.code, "guests");
  const store = async (/** @type {GuestEntry[]} */ entries) => {
    try {
      await api(`rooms/${room.code}/guests`, { method: "PUT", token: room.token, body: { entries } });
    } catch (error) {
      toast(/** @type {Error} */ (error).message); // under a long preview, it would be out of sight
      return false;
    }
    setReplacing(false);
    return true;
  };
  const remove = async () => {
    const [title, text] = [t("guests.removeList"), t("guests.removeAsk")];
    if (await confirm({ title, text, yes: title, danger: true })) store([]);
  };
  return [
    h("h3", null, t("guests.list")),
    list
      ? [
          h("p", { role: "status" }, h("b", null, t("guests.listed", { count: list.size }))),
          h("p", { class: "muted" }, t(list.numbers ? "guests.about_numbers" : "guests.about_names")),
          h(
            "div",
            { class: "row" },
            button(t("guests.replaceList"), () => setReplacing(!replacing), { "aria-expanded": replacing }),
            button(t("guests.removeList"), remove),
          ),
        ]
      : h("p", { class: "muted" }, t("guests.about_list")),
    (!list || replacing || !isBlank(source)) && h(GuestImport, { code: room.code, onUse: store }),
  ];
}
