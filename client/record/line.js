import { prizeLine, throwName, tierName } from "../mooncake/names.js";
import { DiceRow } from "../ui/die.js";
import { listed } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { language, t } from "../ui/words.js";

/**
 * @import { Award, RollEntry, TableEntry, ThrowEntry } from "../protocol.js"
 * @import { Chronicle, Line } from "./chronicle.js"
 */
/** @typedef {{line: Line, chronicle: Chronicle}} Props */

const clock = new Intl.DateTimeFormat(language, { timeStyle: "medium", hourCycle: "h23" });

/** @param {TableEntry} table @param {Chronicle} chronicle */
export function tableName({ table, round, number }, { tables }) {
  if (round === 1) return t("record.table", { number });
  const alone = tables.get(table - 1)?.round !== round && !tables.has(table + 1);
  return alone ? t("record.finalTable") : t("record.tableInRound", { round, number });
}

/** One line of the history. @param {Props} props */
export function HistoryLine(props) {
  const { entry, table } = props.line;
  const where = table && props.chronicle.tables.size > 1 && tableName(table, props.chronicle);
  const when = "at" in entry && clock.format(entry.at);
  const place = h("span", { class: "place" }, [where, when].filter(Boolean).join(" · "));
  if (!("dice" in entry)) {
    return h("li", { class: "note" }, h("span", { class: "outcome" }, note(props), awards(props)), place);
  }
  const held = entry.type === "roll" ? entry.held : [];
  const rolled = [...entry.dice.keys()].filter((at) => !held.includes(at));
  return h(
    "li",
    { class: "roll" },
    h(
      "span",
      { class: "who" },
      h("span", { class: "number" }, t("record.number", { number: entry.number })),
      h("bdi", null, nameOf(props, entry.player)),
      entry.by !== "player" && h("small", null, t(`record.by_${entry.by}`)),
    ),
    h(DiceRow, { dice: entry.dice, red: entry.type === "throw", match: rolled }),
    h("span", { class: "outcome" }, entry.type === "roll" ? scored(entry, props) : thrown(entry, props)),
    place,
  );
}

/** @param {Props} props @param {number} id */
const nameOf = ({ line }, id) => line.seats.get(id)?.name ?? "";

/** @param {RollEntry} roll @param {Props} props */
function scored({ held, dice }, { line: { score } }) {
  const box = score && t(/** @type {"five_dice.ones"} */ (`five_dice.${score.box}`));
  return [
    held.length > 0 && h("small", null, t("record.held", { dice: held.map((at) => dice[at]).join(" ") })),
    score && h("strong", null, t("record.scored", { ...score, box })),
  ];
}

/** @param {ThrowEntry} entry @param {Props} props */
function thrown(entry, props) {
  const { stage, tier, against } = entry;
  const staged = stage && stage !== "play" && t(`mooncake.${stage}`);
  const missed = tier && tier > 1 && !entry.awards;
  return [
    h(
      "span",
      null,
      [throwName({ rank: entry.rank, golden: !!entry.golden }), staged].filter(Boolean).join(" · "),
    ),
    against && h("small", null, versus(against, props.line)),
    missed && h("small", null, t("record.noneLeft", { tier: tierName(tier) })),
    awards(props),
  ];
}

/** @param {NonNullable<ThrowEntry["against"]>} against @param {Line} line */
function versus({ outcome, number, decider }, { rival }) {
  const dice = h(DiceRow, { dice: rival?.dice ?? [], red: true });
  const roll = [t("record.number", { number }), " ", dice];
  return [
    t.parts(`record.${outcome}`, { name: rival?.name, roll }),
    " ",
    decider !== "tie" && t(`record.on_${decider}`),
  ];
}

/** @param {Props} props */
function awards(props) {
  const { entry, table } = props.line;
  const thrower = "player" in entry ? entry.player : null;
  return (("awards" in entry && entry.awards) || []).map((award) => {
    const holes = {
      name: nameOf(props, award.player),
      other: nameOf(props, award.taken_from ?? 0),
      prize: prize(award, table),
    };
    const verb = award.player === thrower ? "won" : "given";
    return h("strong", null, t.parts(award.taken_from ? `record.${verb}From` : `record.${verb}`, holes));
  });
}

/** @param {Award} award @param {TableEntry} [table] */
function prize({ tier, prize: name = "", count = 1 }, table) {
  const bundle = tier === 1 ? (table?.grand ?? []) : [{ tier, name, count }];
  if (!bundle.some((item) => item.name)) return prizeLine({ tier, name, count });
  return t.parts("record.namedPrize", { item: listed(bundle.map(prizeLine)), tier: tierName(tier) });
}

/** Whatever is not a roll, in a sentence. @param {Props} props */
function note(props) {
  const { entry, former } = props.line;
  if (entry.type === "end") {
    const names = listed(entry.through.map((id) => nameOf(props, id)));
    const places = props.line.again || props.line.table?.contest === "heat";
    return h(
      "span",
      null,
      t.parts(places ? "record.through" : "record.end", { names, name: nameOf(props, entry.ranking[0]) }),
    );
  }
  const name = "seat" in entry ? entry.seat.name : "player" in entry ? nameOf(props, entry.player) : "";
  const holes = { name, other: former?.name, round: "round" in entry ? entry.round : 0 };
  if (entry.type !== "change")
    return h("span", null, t.parts(/** @type {"record.join"} */ (`record.${entry.type}`), holes));
  const change =
    entry.seat.bot !== former?.bot ? "takesSeat" : name !== former?.name ? "renamed" : "newDevice";
  return h("span", null, t.parts(`record.${change}`, holes));
}
