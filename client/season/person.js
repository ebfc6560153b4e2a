import { Avatar } from "../ui/avatar.js";
import { ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";

/** @import { Player, Season, SeasonPlayer } from "../protocol.js" */
/**
 * @typedef {{season: Season, people: Player[], own: number[], unit?: string}} Props
 *   `people` are in the room today, and `own` are this device's members.
 */

/** As they look at the table. Someone who has left is drawn as absent. @param {Player[]} people @param {SeasonPlayer} player */
export function personIn(people, { member }) {
  const here = people.find((person) => (person.member ?? person.id) === member);
  return { id: member, avatar: here?.avatar, away: !here };
}

/** A name, with the picture that stands for it in the charts. @param {{people: Player[], player: SeasonPlayer}} props */
export function Person({ people, player }) {
  return h(
    "span",
    { class: "season-person" },
    h(Avatar, { player: personIn(people, player) }),
    h(ShortName, { name: player.name }),
  );
}
