import { viewOf } from "../../party/view.js";
import { nameOf, ShortName } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { Measured } from "../../ui/size.js";
import { t } from "../../ui/words.js";
import { Bowl } from "../bowl.js";
import { inShowdown } from "../fold.js";
import { Caption, usePlayback } from "../playback.js";
import { PrizeList } from "../prize-lists.js";
import { Shelf } from "../shelf.js";
import { Closing, Leader, Notice } from "../standing.js";
import { ThrowDice } from "../throw-dice.js";

/**
 * @import { Bowl as BowlTable } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 */

const MOST_ON_TWO_LINES = 7;
const MOST_IN_A_COLUMN = 14;

/** The last table, throw by throw. @param {import("../../room/game.js").Props} props */
export function Final({ room, state }) {
  const { thrown, rolling, reports } = usePlayback(room);
  const view = viewOf(state);
  const { table } = view;
  if (!table) return null;
  return [
    h(Finalists, { state, table }),
    h(
      "div",
      { class: "party-arena" },
      h(Notice, { table, reports }),
      h(Closing, { room, state, table }),
      h("div", { class: "party-dish" }, h(Bowl, { thrown, rolling })),
      h(Caption, { report: reports[0], rolling }),
    ),
    h(
      "aside",
      null,
      h(Leader, { view, table, reports, large: true }),
      table.grand.length > 0 &&
        !table.stock.length &&
        h(
          "section",
          { class: "party-best" },
          h("h2", null, t("screen.playingFor")),
          h(PrizeList, { prizes: table.grand, none: "" }),
        ),
      table.stock.length > 0 &&
        h("div", { class: "party-cabinet" }, h(Shelf, { table, rules: view.settings.rules, upright: true })),
    ),
  ];
}

/** In the order of play, each with their best throw. @param {{state: State, table: BowlTable}} props */
function Finalists({ state, table }) {
  const marks = inShowdown(table) ? table.showdown : table.best;
  const row = (/** @type {number} */ id) => {
    return h(
      "li",
      {
        key: id,
        "aria-current": id === (table.turn ?? table.thrown)?.player,
        class: id === table.leader?.player ? "leads" : "",
      },
      h(ShortName, { name: nameOf(state.room, id) }),
      marks[id]?.rank > 0 && h(ThrowDice, { dice: marks[id].dice }),
    );
  };
  const count = table.order.length;
  const layout = count > MOST_IN_A_COLUMN ? "crowded" : count > MOST_ON_TWO_LINES ? "" : "large";
  const style = { "--rows": layout === "crowded" ? Math.ceil(count / 2) : count };
  return h(
    Measured,
    { class: "party-finalists" },
    h("ol", { style, class: `stack ${layout}`, "aria-label": t("screen.finalists") }, table.order.map(row)),
  );
}
