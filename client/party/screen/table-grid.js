import { Icon } from "../../ui/icon.js";
import { ShortName } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { Measured } from "../../ui/size.js";
import { t } from "../../ui/words.js";
import { stageOf } from "../tables.js";
import { partsOf, tablesOf } from "../view.js";

/**
 * @import { TableProgress } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */

const GRID_SHAPE = 1.65; // its width over its height

/** The more tables, the less each says. `shape` is a tile's, and `scale` is how many ems wide it is. */
const DENSITIES = [
  { most: 24, name: "full", shape: 1.8, scale: 10 },
  { most: 60, name: "named", shape: 2, scale: 7 },
  { most: Infinity, name: "numbered", shape: 1, scale: 2.5 },
];

/** Every table of the round at once, however many there are. @param {Props} props */
export function TableGrid({ room, state }) {
  const tables = tablesOf(state);
  const { name, shape, scale } = DENSITIES.find(({ most }) => tables.length <= most) ?? DENSITIES[0];
  const rows = Math.max(2, Math.round(Math.sqrt((tables.length * shape) / GRID_SHAPE)));
  const columns = Math.max(2, Math.ceil(tables.length / rows));
  const latest = state.overview?.feats[0];
  const tile = (/** @type {TableProgress} */ table) =>
    h(
      "li",
      {
        key: table.id,
        class: latest?.round === table.round && latest.table === table.number ? "lit" : "",
        "data-stage": table.stage,
        style: { "--done": table.progress },
      },
      h("b", null, h("span", { class: "visually-hidden" }, t("party.table", { number: "" })), table.number),
      name !== "numbered" && ahead(table),
      name === "full" && [
        h("small", null, table.stage === "over" && h(Icon, { name: "check" }), stageOf(table)),
        table.mark && table.mark.rank > 0 && h(partsOf(room).Dice, { dice: table.mark.dice }),
      ],
    );
  const style = {
    "--columns": columns,
    "--rows": Math.ceil(tables.length / columns),
    "--shape": shape,
    "--scale": scale,
  };
  return h(
    Measured,
    { class: "party-table-grid" },
    h("ul", { class: name, style, "aria-label": t("party.tables") }, tables.map(tile)),
  );
}

/** Who is through from a table, or leads it. @param {TableProgress} table */
function ahead({ through, leader, contest }) {
  const first = through[0] ?? leader;
  if (!first) return h("p", { class: "open" }, contest === "prizes" && t("screen.open"));
  return h(
    "p",
    null,
    h(ShortName, { name: first.name }),
    through.length > 1 && h("small", null, `+${through.length - 1}`),
  );
}
