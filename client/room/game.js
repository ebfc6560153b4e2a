/**
 * @import { View } from "../protocol.js"
 * @import { Room, State } from "../net/room.js"
 * @import { ComponentType } from "../ui/preact.js"
 */
/** @typedef {{room: Room, state: State}} Props */
/**
 * What a game's module exports by default.
 * @typedef {object} Game
 * @property {import("../net/fold.js").TableFold} fold Called for each event of the table in view, but
 *   `dealt`. For `turn`, the table's `turn` is set already.
 * @property {ComponentType<Props>} Table All that is under the top bar, from the start to the result.
 * @property {ComponentType<Props>} Setup The game's settings, in the lobby.
 * @property {ComponentType<Props>} Rules The body of a dialog.
 * @property {ComponentType<Props>} [Lobby] In place of the usual one.
 * @property {ComponentType<{}>} [Backdrop] Scenery behind the usual lobby.
 */

export const MOST_SEATS = { five_dice: 6, mooncake: 24 };

/** Whether this device may start, pause and rematch: a host, or a small room's player while the host is away. @param {State} state */
export const inCharge = ({ host, you, room }) => host || (room.host_away && !room.party && you.length > 0);

/** @param {View} view */
export const finishedGames = ({ games, phase }) => games - Number(phase === "playing");

/** @param {View} view */
export const kindOf = (view) => (view.party ? "party" : view.settings.game);

/** This device's own people, seated or on the bench. @param {State} state */
export const ownPlayers = ({ you, benched, room }) =>
  [...room.players, ...room.bench].filter(
    ({ id, hosted }) => !hosted && (you.includes(id) || benched.includes(id)),
  );

/** Whether the host could give a small room more seats now. @param {View} view */
export const canGrow = ({ party, phase, settings }) =>
  !party && phase === "lobby" && settings.seats < MOST_SEATS[settings.game];

/** Why this device cannot seat anyone now, if it cannot. @param {State} state */
export function barrier({ host, room }) {
  const people = [...room.players, ...room.bench].filter(({ bot }) => !bot).length;
  // Once a party has begun, its count of guests takes in bots, which give way to people.
  const seated = room.party && room.phase === "lobby" ? room.party.guests : people;
  if (!host && (room.locked || room.settings.local)) return "locked";
  return seated >= room.settings.seats ? "room_full" : undefined;
}
