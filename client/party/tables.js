import { button } from "../ui/button.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { isPlaying, names, partsOf, tablesOf } from "./view.js";
import "./tables.css";

/**
 * @import { TableProgress } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 */

const FIRST_SHOWN = 40;

/** An overview grows with the party, so a device gets them only while it looks. @param {Props["room"]} room */
export function useOverview(room) {
  useEffect(() => {
    room.watch({ overview: true });
    return () => room.watch({ overview: false });
  }, []);
}

/** This round's tables, to pick one to watch. @param {Props & {onPick?: () => void}} props */
export function TablePicker({ room, state, onPick }) {
  useOverview(room);
  const busy = isPlaying(state);
  const pick = (/** @type {number} */ table) => {
    room.watch({ table });
    onPick?.();
  };
  const tables = tablesOf(state).sort((a, b) => Number(!a.turn) - Number(!b.turn));
  return h(
    "div",
    { class: "stack" },
    busy && h("p", { class: "muted" }, t("party.stayPut")),
    h(TableList, {
      tables,
      row: (table) =>
        h(TableRow, { key: table.id, room, table, onOpen: busy ? undefined : () => pick(table.id) }),
    }),
  );
}

/** @param {{tables: TableProgress[], row: (table: TableProgress) => ComponentChildren}} props */
export function TableList({ tables, row }) {
  const [all, setAll] = useState(false);
  const shown = all ? tables : tables.slice(0, FIRST_SHOWN);
  return [
    h("ul", { class: "party-tables columns" }, shown.map(row)),
    shown.length < tables.length && button(t("party.showAll", { count: tables.length }), () => setAll(true)),
  ];
}

/**
 * A `stall` takes the place of the table's two lines, and children follow the row.
 * @param {{room: Props["room"], table: TableProgress, onOpen?: () => void, stall?: ComponentChildren[], children?: ComponentChildren}} props
 */
export function TableRow({ room, table, onOpen, stall, children }) {
  const [headline, detail] = stall ?? [news(room, table), partsOf(room).tables.stage(table)];
  return h(
    "li",
    { "data-over": !table.turn, class: stall ? "stalled" : "", style: { "--done": table.progress } },
    h(
      onOpen ? "button" : "div",
      { class: "party-table", onClick: onOpen },
      h("b", { "aria-hidden": true }, table.number),
      h("span", { class: "visually-hidden" }, t("party.table", { number: table.number })),
      h("span", { class: "party-news" }, headline),
      h("small", null, detail),
    ),
    children,
  );
}

/** @param {Props["room"]} room @param {TableProgress} table */
function news(room, { turn, through, leader }) {
  if (!turn) return t("party.goOn", { name: names(through) });
  return leader ? t.parts("party.leads", { name: leader.name }) : partsOf(room).tables.noLeader();
}
