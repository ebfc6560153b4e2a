import { MAX_GUESTS, MAX_IN_SMALL_ROOM } from "../constants.js";

/**
 * @import { Player, View } from "../protocol.js"
 * @import { Room, State } from "../net/room.js"
 */
/** @typedef {{room: Room, state: State}} Props */

/** The numbers of the games that left a result, newest first. @param {View} view */
export const finishedGames = (view) =>
  Array.from({ length: view.games }, (_, back) => view.games - back)
    .slice(Number(view.phase === "playing"))
    .filter((game) => !view.void.includes(game));

/** The same, after a rehearsal whose result is still on the screens. @param {View} view */
export const gamesOnShow = (view) => [
  ...(view.rehearsal && view.phase === "finished" ? [view.games] : []),
  ...finishedGames(view),
];

/** Seated or on the bench. Whoever has left a finished game is only a name in its result. @param {View} view */
export const membersOf = ({ players, bench }) =>
  [...players, ...bench].filter(({ gone, bot }) => bot || !gone);

/** The same without the bots. @param {View} view */
export const peopleOf = (view) => membersOf(view).filter(({ bot }) => !bot);

/** In the order of play. @param {View["players"]} players */
export const inOrder = (players) =>
  [...players].sort((a, b) => (a.place ?? MAX_GUESTS) - (b.place ?? MAX_GUESTS));

/** For a host, the other seats on this player's device. @param {State} state @param {number} id */
export const sharersOf = ({ shared, room }, id) => {
  const seats = shared.find((each) => each.includes(id)) ?? [];
  return seats.length ? peopleOf(room).filter((other) => other.id !== id && seats.includes(other.id)) : [];
};

/** @param {View} view @returns {"party" | View["settings"]["game"]} */
export const kindOf = (view) => (view.party ? "party" : view.settings.game);

/** Whether there can be too many people for each to be told of the others. @param {View} view */
export const isCrowd = ({ party, board, settings }) =>
  Boolean(party || (board && settings.seats > MAX_IN_SMALL_ROOM));

/** A seat that this device holds for a guest with no phone is not its own. @param {State} state @param {Player} player */
export const isOwn = ({ you, benched }, { id, hosted }) =>
  !hosted && (you.includes(id) || benched.includes(id));

/** This device's own people, seated or on the bench. @param {State} state */
export const ownPlayers = (state) =>
  [...state.room.players, ...state.room.bench].filter((player) => isOwn(state, player));

/** Whether this device may give a game's command at a table or, with no id, at any. @param {State} state @param {string} command @param {number} [table] */
export const mayAt = ({ may }, command, table) =>
  (may.at_tables[command] ?? []).some((id) => table === undefined || id === table);

/** Whoever keeps score then sees to absent players, and phones sleep all evening. @param {View} view */
export const hasRealDice = ({ settings }) => "real_dice" in settings && settings.real_dice;
