import { Fit } from "../../ui/fit.js";
import { h } from "../../ui/preact.js";
import { Measured } from "../../ui/size.js";
import { t } from "../../ui/words.js";
import { tablesOf } from "../view.js";

/** @import { TableProgress } from "../../protocol.js" */

const MOST_NAMED = 6;
const MOST_NUMBERED = 100; // beyond it, the numbers are too small to read across a hall
const SHAPE = 5.6; // of the strip at its tallest, in tiles across for each tile down

/** Every table of the round as a lamp that fills up, however many there are. @param {import("../../room/game.js").Props} props */
export function TableGrid({ state }) {
  const tables = tablesOf(state);
  const named = tables.length <= MOST_NAMED;
  const rows = tables.length <= 30 ? 1 : Math.max(2, Math.round(Math.sqrt(tables.length / SHAPE)));
  const lamp = (/** @type {TableProgress} */ table) => {
    const first = table.through[0] ?? table.leader;
    const open = table.left > 0 && t("screen.open");
    return h(
      "li",
      {
        key: table.id,
        "aria-current": table.id === state.room.table?.id,
        "data-over": !table.turn,
        style: { "--done": table.progress },
      },
      h(
        "b",
        { class: tables.length > MOST_NUMBERED ? "visually-hidden" : "" },
        h("span", { class: "visually-hidden" }, t("party.table", { number: "" })),
        table.number,
      ),
      named && h(Fit, null, first ? h("bdi", null, first.name) : h("small", null, open)),
    );
  };
  const style = {
    "--columns": Math.ceil(tables.length / rows),
    "--rows": rows,
    "--digits": String(tables.length).length,
  };
  return h(
    "div",
    { class: "party-table-grid", style },
    h(
      Measured,
      { class: named ? "named" : "" },
      h("ul", { "aria-label": t("party.tables") }, tables.map(lamp)),
    ),
  );
}
