import { nameIn } from "../record/names.js";
import { DiceRow } from "../ui/die.js";
import { listed } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { prizeLine, throwName, tierName } from "./names.js";

/**
 * @import { Award, MooncakeSettings, TableEntry, ThrowEntry } from "../protocol.js"
 * @import { Line, RecordLines } from "../record/lines.js"
 */

/** @type {import("../manifest.js").Outcome} */
export function outcome(line, lines) {
  const { entry } = line;
  if (entry.type === "throw" && line.takenBack) return h("span", null, t("record.takenBack"));
  if (entry.type === "throw") return [thrown(entry, lines), awards(line, lines)];
  if (entry.type === "forfeit") return [h("span", null, t("mooncake.forfeit")), awards(line, lines)];
  if (entry.type !== "end") return;
  const names = listed(entry.through.map((id) => nameIn(line, id)));
  const key = line.again || line.table?.contest === "heat" ? "record.through" : "record.end";
  return [
    h("span", null, t.parts(key, { names, name: nameIn(line, entry.ranking[0]) })),
    awards(line, lines),
  ];
}

/** @param {ThrowEntry} entry @param {RecordLines} lines */
function thrown(entry, lines) {
  const { stage, tier, against } = entry;
  const staged = stage && stage !== "play" && t(`mooncake.${stage}`);
  const missed = tier && tier > 1 && !entry.awards;
  return [
    h(
      "span",
      null,
      [throwName({ rank: entry.rank, golden: !!entry.golden }), staged].filter(Boolean).join(" · "),
    ),
    against && h("small", null, versus(against, lines.roll(entry.table, against.number))),
    missed && h("small", null, t("record.noneLeft", { tier: tierName(tier, namingOf(lines)) })),
  ];
}

/** @param {NonNullable<ThrowEntry["against"]>} against @param {Line} [rival] */
function versus({ outcome, number, player, decider }, rival) {
  const dice = h(DiceRow, { dice: rival?.entry.type === "throw" ? rival.entry.dice : [], red: true });
  const roll = [t("record.number", { number }), " ", dice];
  return [
    t.parts(`record.${outcome}`, { name: nameIn(rival, player), roll }),
    " ",
    decider !== "tie" && t(`record.on_${decider}`),
  ];
}

/**
 * An earlier game may have had other rules than the room has now, and an old record has no `tier_names`.
 * @param {RecordLines} lines
 */
const namingOf = ({ settings }) => /** @type {MooncakeSettings} */ ({ tier_names: "plain", ...settings });

/** @param {Line} line @param {RecordLines} lines */
function awards(line, lines) {
  const { entry, table } = line;
  const thrower = "player" in entry ? entry.player : null;
  return (("awards" in entry && entry.awards) || []).map((award) => {
    const params = {
      name: nameIn(line, award.player),
      other: nameIn(line, award.taken_from),
      prize: prize(award, namingOf(lines), table),
    };
    const verb = award.player === thrower ? "won" : "given";
    return h("strong", null, t.parts(award.taken_from ? `record.${verb}From` : `record.${verb}`, params));
  });
}

/** @param {Award} award @param {MooncakeSettings} naming @param {TableEntry} [table] */
function prize({ tier, prize: name = "", count = 1 }, naming, table) {
  const bundle = tier === 1 ? (table?.grand ?? []) : [{ tier, name, count }];
  if (!bundle.some((item) => item.name)) return prizeLine({ tier, name: tierName(tier, naming), count });
  return t.parts("mooncake.namedPrize", {
    item: listed(bundle.map(prizeLine)),
    tier: tierName(tier, naming),
  });
}
