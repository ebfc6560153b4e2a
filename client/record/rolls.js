import { GAMES } from "../manifest.js";

/** @import { GameRecord } from "../protocol.js" */
/** @typedef {Extract<GameRecord["entries"][number], {dice: unknown}>} Roll */

/** @param {GameRecord} record @returns {Roll[]} */
export const rollsOf = (record) => record.entries.filter((entry) => "dice" in entry);

/** The table and number that each roll was drawn from, in the same order. @param {GameRecord} record */
export const sourcesOf = (record) => GAMES[record.settings.game].record.sources?.(record) ?? rollsOf(record);

/** The places of the dice that were not rolled again. @param {Roll} roll */
export const heldIn = (roll) => ("held" in roll ? roll.held : []);
