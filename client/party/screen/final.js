import { Bowl } from "../../mooncake/bowl.js";
import { inShowdown } from "../../mooncake/fold.js";
import { arranged } from "../../mooncake/names.js";
import { Caption, useNarrator } from "../../mooncake/narrator.js";
import { Shelf } from "../../mooncake/shelf.js";
import { Leader, Notice, Progress } from "../../mooncake/standing.js";
import { DiceRow } from "../../ui/die.js";
import { nameOf } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { tablesOf, viewOf } from "../view.js";
import { t } from "./words.js";

/**
 * @import { Bowl as BowlTable } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 */

/** The last table, throw by throw. @param {import("../../room/game.js").Props} props */
export function Final({ room, state }) {
  const { thrown, rolling, stories } = useNarrator(room);
  const view = viewOf(state);
  const { table } = view;
  if (!table) return null;
  return [
    h(Finalists, { state, table }),
    h(
      "div",
      { class: "party-arena" },
      h(Notice, { table, stories }),
      h("div", { class: "party-dish" }, h(Bowl, { thrown, rolling })),
      h(Caption, { story: stories[0], rolling }),
    ),
    h(
      "aside",
      null,
      h(Leader, { view, table, stories }),
      h(Progress, { room, state, table }),
      table.stock.length > 0 &&
        h("div", { class: "party-cabinet" }, h(Shelf, { table, rules: view.settings.rules })),
    ),
  ];
}

/** In the order of play, each with the table that they came from and their best throw. @param {{state: State, table: BowlTable}} props */
function Finalists({ state, table }) {
  const earlier = tablesOf(state, table.round - 1);
  const marks = inShowdown(table) ? table.showdown : table.best;
  const row = (/** @type {number} */ id) => {
    const from = earlier.find(({ players }) => players.includes(id));
    return h(
      "li",
      {
        key: id,
        "aria-current": id === (table.turn ?? table.thrown)?.player,
        class: id === table.leader?.player ? "leads" : "",
      },
      from && h("b", null, from.number),
      h("bdi", null, nameOf(state.room, id)),
      marks[id]?.rank > 0 && h(DiceRow, { dice: arranged(marks[id].dice), red: true }),
    );
  };
  const style = { "--rows": table.order.length };
  return h(
    "div",
    { class: "party-finalists" },
    h("ol", { style, "aria-label": t("finalists") }, table.order.map(row)),
  );
}
