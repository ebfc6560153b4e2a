import { useReply } from "../../net/reply.js";
import { Fit } from "../../ui/fit.js";
import { Icon } from "../../ui/icon.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { tablesOf, viewOf } from "../view.js";
import { usePage } from "./pages.js";

/**
 * @import { TableProgress } from "../../protocol.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @import { State } from "../../net/room.js"
 */

const ROUNDS_SHOWN = 3;
const NAMES_A_PAGE = 16;

/** The rounds, from the first to the champion. @param {{state: State}} props */
export function Bracket({ state }) {
  const first = tablesOf(state, 1);
  return first.length > 0 ? h(Rounds, { state, first }) : null;
}

/** @param {{state: State, first: TableProgress[]}} props */
function Rounds({ state, first }) {
  const { party, phase, settings } = viewOf(state);
  const cards = first.map((table) => table.players.length);
  const body = { settings: { ...settings, fill_bots: false }, players: seatsAt(first), cards };
  /** @type {number[][]} */
  const planned = useReply(`${settings.game}/plan`, { body }).reply?.rounds ?? [];
  // Fewer go on from a table that has few people and many bots, and then the plan no longer holds.
  const asPlanned = planned[party.round - 1]?.length === party.tables;
  const final = party.final ? party.round : Math.max(party.round + 1, asPlanned ? planned.length : 0);
  const now = phase === "playing" ? party.round : final + 1;

  /** @type {(round: number, name: ComponentChildren, detail?: string) => ComponentChildren} */
  const step = (round, name, detail) =>
    h(
      "li",
      { "aria-current": round === now && "step", class: round < now ? "past" : "" },
      h("strong", null, name),
      detail,
    );
  const heats = Array.from({ length: final - 1 }, (_, at) => {
    const [round, tables] = [at + 1, tablesOf(state, at + 1)];
    const through = tables.reduce((sum, table) => sum + table.through.length, 0);
    const detail = tables.length
      ? t(through ? "screen.tallyThrough" : "screen.tally", {
          tables: tables.length,
          players: seatsAt(tables),
          through,
        })
      : planned[at] && t("screen.tableCount", { count: planned[at].length });
    return step(round, t("party.round", { round }), detail);
  });
  // Small tables can make a dozen rounds, so only those around this one are spelled out.
  const from = Math.max(0, Math.min(now - 2, heats.length - ROUNDS_SHOWN));
  return h(
    "ol",
    { class: "party-bracket", "aria-label": t("screen.bracket") },
    from > 0 && step(0, "…"),
    heats.slice(from, from + ROUNDS_SHOWN),
    from + ROUNDS_SHOWN < heats.length && step(final, "…"),
    step(final, t("party.final")),
    step(final + 1, [h(Icon, { name: "crown" }), " ", t("party.place1")]),
  );
}

/** @param {TableProgress[]} tables */
const seatsAt = (tables) => tables.reduce((sum, table) => sum + table.players.length, 0);

/** Who is through, and from which table, a page at a time. @param {{state: State}} props */
export function Qualifiers({ state }) {
  const through = tablesOf(state).flatMap(({ number, through }) =>
    through.map(({ name }) => ({ number, name })),
  );
  const { page, pages, size, items } = usePage(through, NAMES_A_PAGE);
  const row = (/** @type {{number: number, name: string}} */ { number, name }) =>
    h("li", null, h(Fit, null, h("bdi", null, name)), h("small", null, t("party.table", { number })));
  return h(
    "section",
    {
      class: "party-qualifiers party-list",
      style: { "--rows": Math.max(4, Math.ceil(size / Math.ceil(size / 8))) },
    },
    h("h2", null, t("screen.through"), pages > 1 && h("small", null, ` ${page + 1}/${pages}`)),
    h("ol", { key: page }, items.map(row)),
  );
}
