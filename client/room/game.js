/**
 * @import { View } from "../protocol.js"
 * @import { Room, State } from "../net/room.js"
 */
/** @typedef {{room: Room, state: State}} Props */

/** Whether this device may start, pause and rematch: a host, or a small room's player while the host is away. @param {State} state */
export const inCharge = ({ host, you, room }) => host || (room.host_away && !room.party && you.length > 0);

/** @param {View} view */
export const finishedGames = ({ games, phase }) => games - Number(phase === "playing");

/** @param {View} view @returns {"party" | View["settings"]["game"]} */
export const kindOf = (view) => (view.party ? "party" : view.settings.game);

/** This device's own people, seated or on the bench. @param {State} state */
export const ownPlayers = ({ you, benched, room }) =>
  [...room.players, ...room.bench].filter(
    ({ id, hosted }) => !hosted && (you.includes(id) || benched.includes(id)),
  );

/** Whether the host could give a small room more seats now. @param {Room} room */
export const canGrow = ({
  game,
  state: {
    room: { party, phase, settings },
  },
}) => !party && phase === "lobby" && settings.seats < game.mostSeats;

/** Why this device cannot seat anyone now, if it cannot. @param {State} state */
export function barrier({ host, room }) {
  const people = [...room.players, ...room.bench].filter(({ bot }) => !bot).length;
  // Once a party has begun, its count of guests takes in bots, which give way to people.
  const seated = room.party && room.phase === "lobby" ? room.party.guests : people;
  if (!host && (room.locked || room.settings.local)) return "locked";
  return seated >= room.settings.seats ? "room_full" : undefined;
}
