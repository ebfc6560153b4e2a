/**
 * @import { Bowl, MooncakeSettings, Prize, Settings } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */
import { ownPlayers } from "../room/game.js";
import { Avatar } from "../ui/avatar.js";
import { Name, nameOf, playerOf } from "../ui/name.js";
import { Picture, slotOf } from "../ui/picture.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Cake } from "./cake.js";
import { HandoutButton } from "./dialogs.js";
import { isAt } from "./fold.js";
import { prizeLine } from "./names.js";
import { prizeHolders, unclaimed, winnings } from "./prizes.js";
import { money, worth } from "./values.js";

/** With the room's `settings`, it ends with what they are worth. @param {{ prizes: Prize[], none: string, settings?: Settings }} props */
export function PrizeList({ prizes, none, settings }) {
  if (!prizes.length) return h("p", { class: "muted" }, none);
  const rows = prizes.map((prize) =>
    h(
      "li",
      null,
      h(Picture, { slot: slotOf(prize) }, h(Cake, { tier: prize.tier })),
      h("bdi", null, prizeLine(prize)),
    ),
  );
  const value = settings ? worth(prizes) : null;
  const currency = /** @type {MooncakeSettings | undefined} */ (settings)?.currency;
  return [
    h("ul", { class: "mc-prizes" }, rows),
    value !== null && h("p", { class: "muted" }, t("mooncake.worth", { value: money(value, currency) })),
  ];
}

/** Each player's prizes at this table, this device's first and the empty-handed last. @param {Pick<Props, "state"> & { table: Bowl }} props */
export function PrizesByPlayer({ state, table }) {
  const { you, room: view } = state;
  const own = ownPlayers(state).map(({ id }) => id);
  const place = (/** @type {number} */ id) => (own.includes(id) ? 0 : winnings(table, id).length ? 1 : 2);
  const players = prizeHolders(table).sort((a, b) => place(a) - place(b));
  const none = t(
    view.party ? "mooncake.noneHere" : table.stage === "over" ? "mooncake.noPrizes" : "mooncake.nothingYet",
  );
  const rows = players.map((id) => {
    const player = playerOf(view, id);
    const absence = player?.bot ? "mooncake.leftOver" : "mooncake.movedAway";
    return h(
      "li",
      { key: id, class: you.includes(id) ? "mine" : "" },
      h("h3", null, h(Avatar, { player, absent: false }), h(Name, { player })),
      !isAt(table, id) && h("p", { class: "muted" }, t(absence)),
      h(PrizeList, { prizes: winnings(table, id), none, settings: view.settings }),
    );
  });
  const left = table.stage === "over" ? unclaimed(table) : [];
  return h(
    "ul",
    { class: "mc-hauls columns" },
    rows,
    left.length > 0 &&
      h("li", null, h("h3", null, t("mooncake.stays")), h(PrizeList, { prizes: left, none })),
  );
}

/** What this device has won at other tables, and every prize at this one. @param {Props & { table: Bowl }} props */
export function AllPrizes({ room, state, table }) {
  const { standings, room: view } = state;
  const brought = standings.filter(({ player, elsewhere }) => elsewhere.length && isAt(table, player));
  return h(
    "div",
    { class: "stack" },
    brought.map(({ player, elsewhere }) => [
      h("h3", null, t.parts("mooncake.wonElsewhere", { name: nameOf(view, player) })),
      h(PrizeList, { prizes: elsewhere, none: "", settings: view.settings }),
    ]),
    h("h3", null, t("mooncake.shelf")),
    h(PrizeList, { prizes: unclaimed(table), none: t("mooncake.none") }),
    h(PrizesByPlayer, { state, table }),
    h(HandoutButton, { room, state }),
  );
}
