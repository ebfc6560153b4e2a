/** @import { Handout, View, Winnings } from "../../protocol.js" */
import { gamesOnShow } from "../../room/game.js";
import { h } from "../../ui/preact.js";
import { language, t } from "../../ui/words.js";
import { PrizeList } from "../prize-lists.js";
import { itemName } from "./lists.js";

/** "Game 2", only if there is another to tell it from, since a rehearsal takes a number too. @param {View} view @param {Handout} list */
export const whichGame = (view, { game }) => gamesOnShow(view).length > 1 && t("record.game", { game });

/** "20:31". @param {Winnings} person */
export const tickTime = ({ tick }) =>
  tick ? new Date(tick.at).toLocaleTimeString(language, { timeStyle: "short" }) : "";

/** @param {{ list: Handout, person: Winnings }} props */
export function PrizesWon({ list, person }) {
  const prizes = person.prizes.map((prize) => ({ ...prize, name: itemName(prize, list) }));
  return h(PrizeList, { prizes, none: t("mooncake.noPrizes") });
}
