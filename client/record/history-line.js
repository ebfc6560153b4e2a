import { DiceRow } from "../ui/die.js";
import { h } from "../ui/preact.js";
import { language, t } from "../ui/words.js";
import { nameIn } from "./names.js";
import { heldIn, isEntered } from "./rolls.js";

/**
 * @import { TableEntry } from "../protocol.js"
 * @import { RecordLines, Line } from "./lines.js"
 */
/** @typedef {{line: Line, lines: RecordLines}} Props */

const clock = new Intl.DateTimeFormat(language, { timeStyle: "medium", hourCycle: "h23" });

/** @param {TableEntry} table @param {RecordLines} lines */
export function tableName({ table, round, number }, { tables }) {
  if (round === 1) return t("party.table", { number });
  const alone = tables.get(table - 1)?.round !== round && !tables.has(table + 1);
  return alone ? t("record.finalTable") : t("record.tableInRound", { round, number });
}

/** One line of the history. @param {Props} props */
export function HistoryLine({ line, lines }) {
  const { entry, table } = line;
  const outcome = h("span", { class: "outcome" }, lines.outcome(line, lines) ?? sentence(line));
  const where = table && lines.manyTables && tableName(table, lines);
  const when = "at" in entry && clock.format(entry.at);
  const place = h("span", { class: "place" }, [where, when].filter(Boolean).join(" · "));
  if (!("dice" in entry)) return h("li", { class: "note" }, outcome, place);
  const rolled = [...entry.dice.keys()].filter((at) => !line.takenBack && !heldIn(entry).includes(at));
  return h(
    "li",
    { class: "roll" },
    h(
      "span",
      { class: "who" },
      h("span", { class: "number" }, t("record.number", { number: entry.number })),
      h("bdi", null, nameIn(line, entry.player)),
      entry.by !== "player" &&
        h("small", null, t(isEntered(entry) ? "record.entered" : `record.by_${entry.by}`)),
    ),
    entry.dice.length > 0 && h(DiceRow, { dice: entry.dice, red: lines.game.dice.red, match: rolled }),
    outcome,
    place,
  );
}

/** An entry that any room can have. @param {Line} line */
function sentence(line) {
  const { entry, former } = line;
  const name = "seat" in entry ? entry.seat.name : "player" in entry ? nameIn(line, entry.player) : "";
  const params = { ...entry, name, other: former?.name };
  if (entry.type !== "change")
    return h("span", null, t.parts(/** @type {"record.join"} */ (`record.${entry.type}`), params));
  const change =
    entry.seat.bot !== former?.bot ? "takesSeat" : name !== former?.name ? "renamed" : "newDevice";
  return h("span", null, t.parts(`record.${change}`, params));
}
