import { FIVE_DICE_MAX_SEATS, MAX_IN_SMALL_ROOM } from "../constants.js";
import { Avatar } from "../ui/avatar.js";
import { Icon } from "../ui/icon.js";
import { ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/**
 * @import { Card, FiveDiceSettings, FiveDiceTable, Player, View } from "../protocol.js"
 * @typedef {{player: Player, card: Card, yours: boolean, place: number, done: number}} Seat
 *   `done` counts the rounds played.
 */

/** @param {View} view */
export const settingsOf = (view) => /** @type {FiveDiceSettings} */ (view.settings);

/** Short of a crowd. @param {FiveDiceSettings["pace"]} pace */
export const mostSeats = (pace) => (pace === "turns" ? FIVE_DICE_MAX_SEATS : MAX_IN_SMALL_ROOM);

/** Whether the table seats just those who come. @param {FiveDiceSettings} settings */
export const grows = ({ pace, seats, fill_bots }) => !fill_bots && seats === mostSeats(pace);

/** Whether a stand-in makes this player's moves. @param {Player} player @param {View} view */
export const hasStandIn = ({ away, idle }, view) => idle || (away && settingsOf(view).stand_ins);

/** In the order of play. @param {View} view @param {FiveDiceTable} table @param {number[]} you @returns {Seat[]} */
export function seatsAt(view, { order, cards }, you) {
  return order.flatMap((id) => {
    const player = view.players.find((other) => other.id === id);
    const card = cards[id];
    const place = 1 + order.filter((other) => cards[other].total > card.total).length;
    const done = Object.keys(card.boxes).length;
    return player ? [{ player, card, yours: you.includes(id), place, done }] : [];
  });
}

/** What the others should know about a seat, in a word. @param {Seat} seat */
export function statusOf({ player, card }) {
  if (player.bot) return t(`five_dice.${player.bot}`);
  if (player.away) return t("five_dice.away");
  if (player.idle) return t("five_dice.standIn");
  return card.hinted ? t("five_dice.hinted") : "";
}

/** @param {{seat: Seat}} props */
export const SeatAvatar = ({ seat: { player } }) => h(Avatar, { player, seat: true });

/** Beside a box that a stand-in filled. */
export function StandInMark() {
  const label = t("five_dice.byStandIn");
  return h(
    "span",
    { class: "fd-stand-in", role: "img", "aria-label": label, title: label },
    h(Icon, { name: "clock" }),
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
        h(SeatAvatar, { seat }),
        h("span", null, h(ShortName, { name: seat.player.name }), h("small", null, statusOf(seat))),
        h("b", null, seat.card.total),
      ),
    ),
  );
}
