/**
 * @import { View } from "../protocol.js"
 * @import { Room, State } from "../net/room.js"
 */
/** @typedef {{room: Room, state: State}} Props */

/** @param {View} view */
export const finishedGames = ({ games, phase }) => games - Number(phase === "playing");

/** @param {View} view @returns {"party" | View["settings"]["game"]} */
export const kindOf = (view) => (view.party ? "party" : view.settings.game);

/** This device's own people, seated or on the bench. @param {State} state */
export const ownPlayers = ({ you, benched, room }) =>
  [...room.players, ...room.bench].filter(
    ({ id, hosted }) => !hosted && (you.includes(id) || benched.includes(id)),
  );

/** Whether this device may give a game's command at a table or, with no id, at any. @param {State} state @param {string} command @param {number} [table] */
export const mayAt = ({ may }, command, table) =>
  (may.at_tables[command] ?? []).some((id) => table === undefined || id === table);
