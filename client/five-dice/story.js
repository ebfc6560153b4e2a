// Five Dice's moments in words, and its picture.

import { nameList } from "../ui/name.js";
import { t } from "../ui/words.js";

/**
 * @import { FiveDiceMoment, View } from "../protocol.js"
 * @import { Seat } from "./seats.js"
 */

const MOST_NAMED = 3;

/** @type {Record<FiveDiceMoment["kind"], import("../ui/icon.js").IconName>} */
const ICONS = {
  comeback: "chart",
  led: "crown",
  last_round: "clock",
  close: "clock",
  bonus: "plus",
  yacht: "star",
  yacht_at_once: "star",
  yachts: "star",
  straight: "star",
};

/** @param {FiveDiceMoment} moment @returns {import("../story/story.js").Line} */
export const tell = ({ kind, round, count, dice }) => ({
  key: `story.${kind}`,
  params: { round, count },
  icon: ICONS[kind],
  dice: [...dice].sort(),
});

/** It is for others to read, so it never says "you". @param {View} view @param {Seat[]} seats @returns {import("../story/poster.js").Poster} */
export function posterOf({ winners, board }, seats) {
  const ranked = [...seats].sort((a, b) => a.place - b.place);
  const won = ranked.filter(({ player }) => winners.includes(player.id));
  const name = nameList(won.map(({ player }) => player));
  const headline = () => {
    if (seats.length === 1) return t("story.scored", { count: seats[0].card.total });
    if (winners.length > Math.min(won.length, MOST_NAMED))
      return t("five_dice.manyShare", { count: winners.length });
    if (won.length > 1) return t("five_dice.share", { name });
    return t(won[0].card.stand_in.length ? "five_dice.winsByStandIn" : "five_dice.wins", { name });
  };
  return {
    scenery: () => import("./scenery.js").then((module) => module.scenery),
    headline: headline(),
    rows: ranked.map(({ place, player, card }) => ({ place, player, figure: `${card.total}` })),
    players: board?.players ?? seats.length,
  };
}
