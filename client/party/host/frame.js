import { announce } from "../../ui/announce.js";
import { button } from "../../ui/button.js";
import { h, useEffect, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { PartyTable } from "../frame.js";
import { useOverview } from "../tables.js";
import { Backdrop, partsOf, tablesOf, viewOf } from "../view.js";
import { BreakButtons, Console } from "./console.js";

/** @import { Props } from "../../room/game.js" */

/** A host goes between the console and a table, and is called back to throw from either. @param {Props} props */
export function HostFrame(props) {
  const { room, state } = props;
  const view = viewOf(state);
  const [atTable, setAtTable] = useState(state.you.length > 0);
  useOverview(room);
  const visit = (/** @type {number | null} */ table) => {
    if (table !== room.watching.table) room.watch({ table });
    setAtTable(true);
  };

  const showing = atTable && view.table;
  const due = h(DueTurn, { ...props, inView: showing ? showing.id : null, visit });
  if (!showing) return [h(Backdrop, { room }), h(Console, { ...props, due, visit })];
  const back = button(t("party.console"), () => setAtTable(false), { kind: "small" });
  return [due, h(PartyTable, { ...props, tools: back, next: h(BreakButtons, props) })];
}

/**
 * The turn of a seat that this host moves for, at a table that is out of sight.
 * @param {Props & {inView: number | null, visit: (table: number) => void}} props
 */
function DueTurn({ room, state, inView, visit }) {
  const view = viewOf(state);
  // The table that this socket hears is fresher than the overview.
  const heard = view.table && { ...view.table, player: view.turn?.player, step: view.turn?.step };
  const others = tablesOf(state)
    .filter((table) => table.id !== heard?.id)
    .map((table) => ({ ...table, player: table.turn?.id }));
  const due = [heard, ...others].find(
    (table) => table?.player && table.id !== inView && state.you.includes(table.player),
  );
  const player = view.paused ? undefined : view.players.find(({ id }) => id === due?.player);
  const params = { number: due?.number, name: player?.name ?? "" };
  const key = state.you.length > 1 || player?.hosted ? "host.theirTurn" : "host.yourTurn";
  useEffect(() => void (player && due !== heard && announce(t(key, params))), [due?.step]);
  if (!due || !player) return null;

  const { label, command } = partsOf(room).tables.move(due.step ?? 0);
  const onClick = () => {
    visit(due.id);
    room.send(command);
  };
  return h(
    "div",
    { class: "party-due row" },
    h("strong", null, t.parts(key, params)),
    button(label, onClick, { kind: "primary" }),
  );
}
