import { button } from "../../ui/button.js";
import { Choice } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { figure, t } from "../../ui/words.js";
import { ofTier, total } from "../prizes.js";
import { isWholePartys } from "../setup/suggestions.js";

/** @import { Editing } from "./settings.js" */

/** A whole party's list has one Grand Prize for each table. Zero for any other list. @param {Editing["settings"]} settings */
export const tablesBoughtFor = ({ prizes, split_prizes: split, table_size: size }) =>
  prizes && split && isWholePartys(prizes, size ?? 0) ? total(ofTier(prizes, 1)) : 0;

/** Whether a banquet's list is each table's or the whole party's. @param {Editing} props */
export function WhoseList({ settings, change }) {
  const { prizes, split_prizes: split, table_size: size, tables } = settings;
  if (!prizes) return null;
  const whole = isWholePartys(prizes, size ?? 0);
  const grands = tablesBoughtFor(settings);
  return [
    h("b", null, t("host.split_prizes")),
    h(Choice, {
      label: t("host.split_prizes"),
      about: t(split ? "host.about_wholeParty" : "host.about_eachTable"),
      value: split,
      options: [false, true],
      name: (option) => t(option ? "host.wholeParty" : "host.eachTable"),
      onChange: (option) => change({ split_prizes: option }),
    }),
    whole &&
      !split &&
      h("p", { class: "callout bad" }, t("host.looksWhole", { total: figure(total(prizes)) })),
    grands > 1 &&
      !tables &&
      h(
        "div",
        { class: "callout stack" },
        h("p", null, t("host.boughtFor", { count: grands })),
        button(t("host.fixTables", { count: grands }), () => change({ tables: grands })),
      ),
  ];
}
