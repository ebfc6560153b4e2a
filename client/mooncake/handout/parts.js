/** @import { Handout, Winnings } from "../../protocol.js" */
import { h } from "../../ui/preact.js";
import { language, t } from "../../ui/words.js";
import { PrizeList } from "../prize-lists.js";
import { itemName } from "./lists.js";

/** "20:31". @param {Winnings} person */
export const tickTime = ({ tick }) =>
  tick ? new Date(tick.at).toLocaleTimeString(language, { timeStyle: "short" }) : "";

/** @param {{ list: Handout, person: Winnings }} props */
export function PrizesWon({ list, person }) {
  const prizes = person.prizes.map((prize) => ({ ...prize, name: itemName(prize, list) }));
  return h(PrizeList, { prizes, none: t("mooncake.noPrizes") });
}
