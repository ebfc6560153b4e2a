// Five Dice's moments in words, and its picture.

import { nameList } from "../ui/name.js";
import { t } from "../ui/words.js";
import { victory } from "./winners.js";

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
  const { key, won } = victory(ranked, winners, MOST_NAMED);
  const name = nameList(won.map(({ player }) => player));
  return {
    scenery: () => import("./scenery.js").then((module) => module.scenery),
    headline:
      seats.length === 1
        ? t("story.scored", { count: seats[0].card.total })
        : t(key, { count: winners.length, name }),
    rows: ranked.map(({ place, player, card }) => ({ place, player, figure: `${card.total}` })),
    players: board?.players ?? seats.length,
  };
}
