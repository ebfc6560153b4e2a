import { MAX_TABLES } from "../../constants.js";
import { button } from "../../ui/button.js";
import { Field, Toggle } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { tablesBoughtFor } from "./whose-list.js";

/** @import { Editing } from "./settings.js" */

/** The number of tables, and of seats on a phone. @param {Editing} props */
export function Seating({ settings, change }) {
  const { tables, extra_seats: extra, prizes } = settings;
  const onChange = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) =>
    input.reportValidity() && change({ tables: input.value ? input.valueAsNumber : null });
  return [
    h(
      Field,
      { label: t("guests.tables"), about: t(tables ? "guests.about_tables" : "guests.about_anyTables") },
      h("input", {
        key: tables,
        type: "number",
        min: 1,
        max: MAX_TABLES,
        defaultValue: tables ?? "",
        onChange,
      }),
    ),
    h(Toggle, {
      label: t("guests.oneSeat"),
      about: t(prizes && extra ? "guests.adviseOneSeat" : "guests.about_oneSeat"),
      checked: !extra,
      onChange: (one) => change({ extra_seats: !one }),
    }),
  ];
}

/** Real prizes should not depend on who turns up. @param {Editing & {guests: number}} props */
export function TablesAdvice({ settings, change, guests }) {
  if (!settings.prizes || settings.tables || settings.playoffs !== "banquet") return null;
  if (tablesBoughtFor(settings) > 1) return null; // the prizes give a better number than the head count
  const count = Math.ceil(guests / (settings.table_size ?? 1));
  const fix = button(t("guests.fixTables", { count }), () => change({ tables: count }));
  return count > 1 && h("div", { class: "callout" }, h("p", null, t("guests.adviseTables")), fix);
}
