import { useReply } from "../../mooncake/reply.js";
import { Icon } from "../../ui/icon.js";
import { h, useEffect, useState } from "../../ui/preact.js";
import { tablesOf, viewOf } from "../view.js";
import { t as partyWords } from "../words.js";
import { Who } from "./who.js";
import { t } from "./words.js";

/**
 * @import { TableProgress } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 */

const NAMES_A_PAGE = 30;
const PAGE_MS = 4000;

/** The road from the first round to the champion. @param {{state: State}} props */
export function Bracket({ state }) {
  const { party, phase } = viewOf(state);
  const rounds = Array.from({ length: party.round }, (_, at) => {
    const tables = tablesOf(state, at + 1);
    const current = phase === "playing" && at + 1 === party.round;
    const players = seatsAt(tables);
    const through = tables.reduce((sum, table) => sum + table.through.length, 0);
    const final = party.final && at + 1 === party.round;
    return h(
      "li",
      { "aria-current": current && "step", class: current ? "" : "past" },
      h("strong", null, final ? partyWords("final") : partyWords("round", { round: at + 1 })),
      final ? t("players", { count: players }) : t("tally", { tables: tables.length, players, through }),
    );
  });
  return h(
    "ol",
    { class: "party-bracket", "aria-label": t("bracket") },
    rounds,
    party.tables > 1 && tablesOf(state, 1).length > 0 && h(RoundsToCome, { state }),
    !party.final && h("li", null, h("strong", null, partyWords("final"))),
    h(
      "li",
      { "aria-current": phase === "finished" && "step" },
      h("strong", null, h(Icon, { name: "crown" }), " ", partyWords("place1")),
    ),
  );
}

/** The heats between this round and the final, as planned. @param {{state: State}} props */
function RoundsToCome({ state }) {
  const { party, settings } = viewOf(state);
  const first = tablesOf(state, 1);
  const body = { settings, players: seatsAt(first), tables: first.length };
  /** @type {number[][]} */
  const planned = useReply("api/mooncake/plan", { body }).reply?.rounds ?? [];
  // Fewer go on from a table that has few people and many bots, and then the plan no longer holds.
  if (planned[party.round - 1]?.length !== party.tables) return null;
  return planned
    .slice(party.round, -1)
    .map((sizes, at) =>
      h(
        "li",
        null,
        h("strong", null, partyWords("round", { round: party.round + at + 1 })),
        t("tableCount", { count: sizes.length }),
      ),
    );
}

/** @param {TableProgress[]} tables */
const seatsAt = (tables) => tables.reduce((sum, table) => sum + table.players.length, 0);

/** Who is through, and from which table, a page at a time. @param {{state: State}} props */
export function Qualifiers({ state }) {
  const through = tablesOf(state).flatMap(({ number, through }) =>
    through.map(({ name }) => ({ number, name })),
  );
  const [turned, turn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => turn((pages) => pages + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(1, Math.ceil(through.length / NAMES_A_PAGE));
  const [page, size] = [turned % pages, Math.ceil(through.length / pages)];
  const columns = Math.ceil(size / 10);
  return h(
    "section",
    { class: "party-qualifiers" },
    h("h2", null, t("through"), pages > 1 && h("small", null, ` ${page + 1}/${pages}`)),
    h(
      "ul",
      { key: page, style: { "--columns": columns, "--rows": Math.ceil(size / columns) } },
      through
        .slice(page * size, (page + 1) * size)
        .map(({ number, name }) =>
          h("li", null, h(Who, { name }), h("small", null, partyWords("table", { number }))),
        ),
    ),
  );
}
