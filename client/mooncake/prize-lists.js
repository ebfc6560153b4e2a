/**
 * @import { Bowl, Prize, View } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */
import { Name, playerOf } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Cake } from "./cake.js";
import { HandoutButton } from "./dialogs.js";
import { prizeLine } from "./names.js";
import { unclaimed, winnings } from "./prizes.js";

/** @param {{ prizes: Prize[], none: string }} props */
export function PrizeList({ prizes, none }) {
  if (!prizes.length) return h("p", { class: "muted" }, none);
  const rows = prizes.map((prize) =>
    h("li", null, h(Cake, { tier: prize.tier }), h("bdi", null, prizeLine(prize))),
  );
  return h("ul", { class: "mc-prizes" }, rows);
}

/** Each player's prizes by name, this device's first. @param {{ view: View, table: Bowl, you: number[] }} props */
export function PrizesByPlayer({ view, table, you }) {
  const everyone = table.ranking.length ? table.ranking : table.order;
  const players = [...everyone].sort((a, b) => Number(you.includes(b)) - Number(you.includes(a)));
  const none = t(table.stage === "over" ? "mooncake.noPrizes" : "mooncake.nothingYet");
  const rows = players.map((id) =>
    h(
      "li",
      { key: id, class: you.includes(id) ? "mine" : "" },
      h("h3", null, h(Name, { player: playerOf(view, id) })),
      h(PrizeList, { prizes: winnings(table, id), none }),
    ),
  );
  return h("ul", { class: "mc-hauls columns" }, rows);
}

/** Every prize at the table, by name: on the shelf, or with whom. @param {Props & { table: Bowl }} props */
export function AllPrizes({ room, state, table }) {
  return h(
    "div",
    { class: "stack" },
    h("h3", null, t("mooncake.shelf")),
    h(PrizeList, { prizes: unclaimed(table), none: t("mooncake.none") }),
    h(PrizesByPlayer, { view: state.room, table, you: state.you }),
    h(HandoutButton, { room, state }),
  );
}
