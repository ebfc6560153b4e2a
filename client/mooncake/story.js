// Mooncake's moments in words, and its picture.

import { playerOf } from "../ui/name.js";
import { language, t } from "../ui/words.js";
import { arranged, prizeLine, throwName } from "./names.js";
import { allAwards, winnings } from "./prizes.js";

/**
 * @import { Bowl, MooncakeMoment, View } from "../protocol.js"
 * @import { Poster, Row } from "../story/poster.js"
 */

/** A steal is late with so few throws to come. */
const LATE = 5;

/** @type {Record<MooncakeMoment["kind"], import("../ui/icon.js").IconName>} */
const ICONS = {
  steal: "crown",
  won_back: "crown",
  fell_back: "crown",
  held: "shield",
  waited: "clock",
  first_throw: "star",
  overtook: "clock",
  steals: "people",
  best: "star",
  sweep: "gift",
  haul: "gift",
};

/** @param {MooncakeMoment} moment @param {View} view @returns {import("../story/story.js").Line} */
export function tell({ kind, count, mark, table }, view) {
  const late = kind === "steal" && count <= LATE && (count ? "story.steal_late" : "story.steal_last");
  const twice = kind === "steals" && count === 2 && "story.steals_two";
  // At one bowl, the winning dice stand above the story already.
  const shown = !view.party && mark?.number === /** @type {Bowl} */ (view.table).leader?.number;
  return {
    key: late || twice || `story.${kind}`,
    params: { count, at: table ? t("story.at_table", { table }) : "" },
    icon: ICONS[kind],
    dice: mark && !shown ? arranged(mark.dice) : [],
  };
}

/** @param {View} view @returns {Poster} */
export function posterOf(view) {
  const table = /** @type {Bowl | null} */ (view.table);
  const [champion] = view.winners;
  const mark = table?.last && table.leader?.player === champion ? table.leader : null;
  const rows = view.party ? podium(view.party.podium, view) : hauls(view, /** @type {Bowl} */ (table));
  return {
    scenery: () => import("./scenery.js").then((module) => module.loadScenery()),
    headline: t(view.party ? "party.championNamed" : "mooncake.championIs", { name: rows[0].player.name }),
    thrown: mark?.rank ? { dice: arranged(mark.dice), name: throwName(mark) } : undefined,
    rows,
    players: view.party?.guests ?? rows.length,
  };
}

/** @param {import("../protocol.js").Named[]} people @param {View} view @returns {Row[]} */
const podium = (people, view) =>
  people.map(({ id, name }, at) => ({
    place: at + 1,
    player: playerOf(view, id) ?? { id, name },
    figure: t(/** @type {"party.place1"} */ (`party.place${at + 1}`)),
  }));

/** @param {View} view @param {Bowl} table @returns {Row[]} */
const hauls = (view, table) =>
  table.ranking.map((id, at) => {
    const prizes = winnings(table, id);
    const count = allAwards(prizes);
    return {
      place: at + 1,
      player: playerOf(view, id) ?? { id, name: "" },
      figure: count ? t("mooncake.prizes", { count }) : "",
      detail: new Intl.ListFormat(language, { style: "narrow" }).format(prizes.map(prizeLine)),
    };
  });
