import { Icon } from "../ui/icon.js";
import { hueOf, ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/**
 * @import { Card, FiveDiceTable, Player, View } from "../protocol.js"
 * @typedef {{player: Player, card: Card, hue: number, yours: boolean}} Seat
 */

/** In the order of play. @param {View} view @param {FiveDiceTable} table @param {number[]} you @returns {Seat[]} */
export function seatsAt(view, { order, cards }, you) {
  return order.flatMap((id) => {
    const player = view.players.find((other) => other.id === id);
    return player ? [{ player, card: cards[id], hue: hueOf(view, id), yours: you.includes(id) }] : [];
  });
}

/** What the others should know about a seat, in a word. @param {Seat} seat */
export function statusOf({ player, card }) {
  if (player.bot) return t(`five_dice.${player.bot}`);
  if (player.away) return t("five_dice.away");
  if (player.idle) return t("five_dice.standIn");
  return card.hinted ? t("five_dice.hinted") : "";
}

/** A player's initial, or a sign that nobody is there. @param {{seat: Seat}} props */
export function Avatar({ seat: { player, hue } }) {
  const absent = player.away || player.idle;
  const icon = player.bot ? "bot" : absent && "clock";
  return h(
    "span",
    { class: absent ? "avatar absent" : "avatar", style: { "--hue": hue }, "aria-hidden": "true" },
    icon ? h(Icon, { name: icon }) : [...player.name][0].toUpperCase(),
  );
}

/** Name plates along the table's edge. They repeat the card, for the eye only. @param {{seats: Seat[], active?: number}} props */
export function Plates({ seats, active }) {
  return h(
    "div",
    { class: "fd-plates", "aria-hidden": "true" },
    seats.map((seat) =>
      h(
        "div",
        { class: seat.player.id === active ? "active" : null },
        h(Avatar, { seat }),
        h("span", null, h(ShortName, { name: seat.player.name }), h("small", null, statusOf(seat))),
        h("b", null, seat.card.total),
      ),
    ),
  );
}
