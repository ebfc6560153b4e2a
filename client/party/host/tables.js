import { hasRealDice } from "../../room/game.js";
import { button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { useTicks } from "../screen/pages.js";
import { TableList, TableRow } from "../tables.js";
import { partsOf, tablesOf, viewOf } from "../view.js";
import { People } from "./guests.js";

/**
 * @import { Player, TableProgress } from "../../protocol.js"
 * @import { ConsoleProps } from "./console.js"
 */

const STALLED_MS = 10_000;
const STALLED_AT_REAL_BOWL_MS = 45_000; // the dice have to be gathered, passed on and entered

/** This round's tables: the stalled ones, longest first, then those in play, then the finished. @param {ConsoleProps} props */
export function Tables(props) {
  const { room, state } = props;
  const [openId, open] = useState(/** @type {number | null} */ (null));
  useTicks(1000); // a stalled party sends no news to draw by
  const now = room.now();
  const { paused } = viewOf(state);
  const captains = new Set(state.room.players.filter(({ captain }) => captain).map(({ id }) => id));
  const isReal = (/** @type {TableProgress} */ { players }) =>
    hasRealDice(state.room) && (viewOf(state).party.final || players.some((id) => captains.has(id)));
  const stall = (/** @type {TableProgress} */ table) => {
    const { since } = table;
    const waited = paused || since === null ? 0 : now - since;
    return waited >= (isReal(table) ? STALLED_AT_REAL_BOWL_MS : STALLED_MS) ? waited : 0;
  };
  const tables = tablesOf(state).sort((a, b) => stall(b) - stall(a) || Number(!a.turn) - Number(!b.turn));
  const row = (/** @type {TableProgress} */ table) => {
    const params = { name: table.turn?.name ?? "", seconds: Math.floor(stall(table) / 1000) };
    const nudge = () => room.send({ type: "nudge", step: table.step ?? 0 });
    return h(
      TableRow,
      {
        key: table.id,
        room,
        table,
        onOpen: () => open(table.id),
        stall:
          params.seconds > 0 ? [t.parts("host.waitingFor", params), t("host.waited", params)] : undefined,
      },
      params.seconds > 0 && button(t("host.nudge"), nudge, { "aria-label": t("host.nudgeName", params) }),
    );
  };
  const table = tables.find(({ id }) => id === openId);
  return [
    h(TableList, { tables, row }),
    table && h(TableDialog, { ...props, table, real: isReal(table), onClose: () => open(null) }),
  ];
}

/** @param {ConsoleProps & {table: TableProgress, real: boolean, onClose: () => void}} props */
function TableDialog({ room, state, due, visit, table, real, onClose }) {
  const players = state.room.players.filter(({ id }) => table.players.includes(id));
  const thrower = players.find(({ id, bot, idle }) => id === table.turn?.id && !bot && !idle);
  const { stage, endButton } = partsOf(room).tables;
  const nudge = () => room.send({ type: "nudge", step: table.step ?? 0 });
  const detail = (/** @type {Player} */ { id, captain }) => {
    if (table.through.some((named) => named.id === id)) return t("host.isThrough");
    return [
      captain && t("room.tag_captain"),
      id === table.leader?.id && t("host.isLeading"),
      id === table.turn?.id && t("host.isThrowing"),
    ]
      .filter(Boolean)
      .join(" · ");
  };
  return h(
    Dialog,
    { title: `${t("party.table", { ...table })} · ${stage(table)}`, onClose },
    h(
      "div",
      { class: "stack party-host" },
      due,
      button(t("host.watchTable"), () => visit(table.id), { icon: "screen" }),
      endButton({ room, state }, table.id, t("host.callOneAsk", { ...table })),
      h(People, { room, state, players, detail }),
      thrower && [
        button(t("host.nudgeName", { ...thrower }), nudge, { icon: "bot" }),
        h("p", { class: "muted" }, t(real ? "real.throwAbout" : "host.about_nudge")),
      ],
    ),
  );
}
