import { button } from "../ui/button.js";
import { Dialog, show } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Backdrop, isPlaying, partsOf, roundName, viewOf } from "./view.js";

/**
 * @import { Props } from "../room/game.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 */

const HostFrame = lazy(() => import("./host/frame.js").then((module) => module.HostFrame));
const Ending = lazy(() => import("./ending.js").then((module) => module.Ending));
const Outcome = lazy(() => import("./outcome.js").then((module) => module.Outcome));
const Standings = lazy(() => import("./outcome.js").then((module) => module.Standings));
const TablePicker = lazy(() => import("./tables.js").then((module) => module.TablePicker));

/** A party from its start to its podium. @param {Props} props */
export function Frame({ room, state }) {
  const { phase, party, table } = viewOf(state);
  // A new round, or a seat in this one, ends a visit to another table.
  const comeHome = () => void (room.watching.table !== null && room.watch({ table: null }));
  useEffect(comeHome, [phase, party.round]);
  useEffect(() => void (isPlaying(state) && comeHome()), [isPlaying(state)]);
  // Or a hall of phones would go blank at the last throw, all fetching the podium. `lazy` reports a failure.
  const endIsNear = party.final && table?.rolls !== 0;
  useEffect(() => void (endIsNear && import("./ending.js").catch(() => {})), [endIsNear]);

  // The start is heard just before the view that shows where everyone sits.
  if (!party.round || (state.you.length > 0 && !state.host && !table)) return h(Backdrop, { room });
  if (phase === "finished") return h(Ending, { room, state });
  return h(state.host ? HostFrame : GuestFrame, { room, state });
}

/** @param {Props} props */
function GuestFrame({ room, state }) {
  const { table, party } = viewOf(state);
  const [picking, setPicking] = useState(false);
  useEffect(() => setPicking(false), [party.round]);
  if (!table) return h(NoTable, { room, state });

  const picker = (/** @type {string} */ label, /** @type {string} */ kind) =>
    !party.final && button(label, () => setPicking(true), { kind });
  const close = () => setPicking(false);
  return [
    h(PartyTable, {
      room,
      state,
      tools: picker(t("party.tables"), "small"),
      next: party.next_at === null && picker(t("party.watchOthers"), "primary"),
    }),
    picking &&
      h(
        Dialog,
        { title: t("party.finished", { ...party }), wide: true, onClose: close },
        h(TablePicker, { room, state, onPick: close }),
      ),
  ];
}

/**
 * The table in view, with `tools` in the line above it and what to do `next` once it is over.
 * @param {Props & {tools: ComponentChildren, next: ComponentChildren}} props
 */
export function PartyTable({ room, state, tools, next }) {
  const { table, party } = viewOf(state);
  if (!table) return null;
  const own = state.you.some((id) => table.order.includes(id) || table.waiting.includes(id));
  const present = table.round === party.round;
  const details = [
    !own && t("party.watching"),
    !table.last && t("party.round", { round: table.round }),
    !table.last && present && t("party.finishedShort", { ...party }),
  ];
  // The final takes the place of your own table, so your result comes in a dialog.
  const showResult = () =>
    show({ title: t("party.myResult") }, h("div", { class: "stack" }, h(Standings, { room, state })));
  const strip = h(
    "div",
    { class: "party-strip row" },
    h(
      "p",
      null,
      h("strong", null, table.last ? t("party.final") : t("party.table", { ...table })),
      h("span", null, details.filter(Boolean).join(" · ")),
    ),
    !own &&
      state.standings.length > 0 &&
      (party.final
        ? button(t("party.myResult"), showResult, { kind: "small" })
        : button(t("party.myTable"), () => room.watch({ table: null }), { kind: "small" })),
    tools,
  );
  return h(partsOf(room).Table, {
    key: table.id,
    room,
    state,
    strip,
    result: h(Outcome, { room, state, own }, next),
  });
}

/** For those with no table of their own. @param {Props} props */
function NoTable({ room, state }) {
  const { party } = viewOf(state);
  return h(
    "div",
    { class: "party-page wide stack" },
    h(Backdrop, { room }),
    h(
      "section",
      { class: "lacquer party-ticket stack" },
      h("h2", null, roundName(party)),
      h("p", null, t("party.finished", { ...party })),
      state.benched.length > 0 && h("p", null, t("party.late")),
    ),
    h("div", { class: "panel" }, h(TablePicker, { room, state })),
  );
}
