import { Avatar } from "../../ui/avatar.js";
import { Fit } from "../../ui/fit.js";
import { nameOf, playerOf } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { inShowdown } from "../fold.js";
import { ThrowDice } from "../throw-dice.js";

const MOST_ROWS = 6;
const FEWEST_ROWS = 4;

/**
 * Where the best throw wins, the standings. Otherwise the player at turn and those who follow, with their prizes.
 * @param {{view: import("../../protocol.js").View, table: import("../../protocol.js").Bowl}} props
 */
export function Players({ view, table }) {
  const { order, won, holder, leader } = table;
  const ranked = table.contest !== "prizes";
  const marks = inShowdown(table) ? table.showdown : table.best;
  const atTurn = (table.turn ?? table.thrown)?.player ?? order[0];
  const strength = (/** @type {number} */ id) =>
    id === leader?.player ? 2 ** 53 : (marks[id]?.strength ?? 0);
  // The one who has just thrown stays, so that their prize has somewhere to land.
  const first = order.length > MOST_ROWS ? order.indexOf(atTurn) - 1 : 0;
  const all = ranked
    ? [...order].sort((a, b) => strength(b) - strength(a))
    : [...order.slice(first), ...order.slice(0, first)];
  const shown = all.slice(0, MOST_ROWS);

  const row = (/** @type {number} */ id, /** @type {number} */ at) => {
    const prizes = (won[id]?.length ?? 0) + Number(id === holder);
    return h(
      "li",
      {
        key: id,
        "data-player": id,
        "aria-current": id === atTurn,
        class: id === leader?.player ? "leads" : "",
      },
      ranked && h("b", null, at + 1),
      h(Avatar, { player: playerOf(view, id), seat: true, absent: false }),
      h(Fit, null, h("bdi", null, nameOf(view, id))),
      ranked
        ? marks[id]?.rank > 0 && h(ThrowDice, { dice: marks[id].dice })
        : prizes > 0 && h("b", { key: prizes }, h(Cake, { tier: id === holder ? 1 : 4 }), ` ${prizes}`),
    );
  };
  return h(
    "section",
    {
      class: view.party ? "party-list party-finalists" : "party-list",
      style: { "--rows": Math.max(FEWEST_ROWS, shown.length) },
    },
    h(
      "h2",
      null,
      t(view.party ? "screen.finalists" : "screen.players"),
      h("small", null, ` · ${order.length}`),
    ),
    h("ol", { class: "mc-players" }, shown.map(row)),
  );
}
