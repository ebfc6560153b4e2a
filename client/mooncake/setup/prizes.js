/**
 * @import { MooncakeSettings, Prize } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 */

import { isBlank, pointOutUnused, useUnusedSheet } from "../../lists/unused-sheet.js";
import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { lazy } from "../../ui/lazy.js";
import { h, useEffect, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { suggestedFor } from "./suggestions.js";
import { CAKES, Stakes } from "./summary.js";

const PrizeEditor = lazy(() => import("./prize-editor.js").then((module) => module.PrizeEditor));
const Budget = lazy(() => import("./budget.js").then((module) => module.Budget));

/** The prizes, for a host to edit. @param {Pick<Props, "room">} props */
export function Prizes({ room }) {
  const { prizes } = /** @type {MooncakeSettings} */ (room.draft.settings);
  const summary = h(Stakes, { prizes });
  const forFun = async () => {
    if (await confirm({ title: t("setup.backToFun"), text: t("setup.dropAsk"), danger: true }))
      room.draft.change({ prizes: null });
  };
  const label = t(prizes ? "setup.edit" : "setup.enter");
  const more = prizes && button(t("setup.backToFun"), forFun);
  return h(EditableList, { room, list: "prizes", label, summary, more });
}

/**
 * A list's summary, or its editor. `more` stands beside the button that opens the editor.
 * @param {Pick<Props, "room"> & { list: "prizes" | "final_prizes", label: string, summary: ComponentChildren, more?: ComponentChildren }} props
 */
export function EditableList({ room, list, label, summary, more }) {
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  const unused = useUnusedSheet(room.code, list);
  const [opened, setOpened] = useState(false);
  const waiting = !isBlank(unused.source);
  useEffect(() => void (waiting && setOpened(true)), [waiting]);
  const editing = opened || waiting;
  const toggle = () => pointOutUnused(room.code, list) || setOpened(!editing);
  const prizes = settings[list] ?? CAKES;
  /** @param {Prize[]} next @param {string} [currency] That of an imported list, if it names one. */
  const onChange = (next, currency) =>
    room.draft.change({
      [list]: next,
      ...(list === "prizes" && suggestedFor(settings, next)),
      ...(currency && { currency }),
    });
  const budget = list === "prizes" && h(Budget, { room, prizes, onChange });
  return [
    editing
      ? h(
          "div",
          { class: "paper stack" },
          h(PrizeEditor, { prizes, rules: settings.rules, currency: settings.currency, unused, onChange }),
          budget,
        )
      : [summary, settings.table_size && settings.prizes && budget],
    h(
      "div",
      { class: "row" },
      button(editing ? t("setup.done") : label, toggle, {
        icon: editing ? "check" : "edit",
        "aria-expanded": editing,
      }),
      !editing && more,
    ),
  ];
}
