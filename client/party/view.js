/**
 * @import { Bowl, MooncakeSettings, Player, Summary, TableProgress, View } from "../protocol.js"
 * @import { Room, State } from "../net/room.js"
 */
import { nameList } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @typedef {View & {party: Summary, settings: MooncakeSettings, table: Bowl | null}} PartyView */

/** The room's view, typed as the party that it is. @param {State} state */
export const viewOf = (state) => /** @type {PartyView} */ (state.room);

/** What the room's game gives a party. @param {Room} room */
export const partsOf = (room) => /** @type {import("../manifest.js").PartyPart} */ (room.game.party);

/** @param {{room: Room, bare?: boolean}} props */
export const Backdrop = ({ room: { game }, bare = true }) => game.Backdrop && h(game.Backdrop, { bare });

/** @param {State} state @returns {TableProgress[]} */
export const tablesOf = (state, round = viewOf(state).party.round) =>
  state.overview?.tables.filter((table) => table.round === round) ?? [];

/** Whether one of this device's seats is at a table in play. @param {State} state */
export const isPlaying = (state) => state.standings.some(({ status }) => status === "playing");

/** In the lobby, the table on a guest's card, if it would be dealt as things stand. @param {Summary} party @param {Player} player */
export const promisedTable = (party, { card }) => (card && !party.unkept_cards.includes(card) ? card : null);

/** @param {Summary} party */
export const roundName = (party) =>
  party.final ? t("party.final") : t("party.round", { round: party.round });

/** @param {readonly {name: string}[]} people */
export const names = (people) =>
  nameList(
    // Isolated, so that a right-to-left name cannot reorder its neighbours.
    people.map(({ name }) => ({ name: `\u2068${name}\u2069` })),
    "narrow",
  );
