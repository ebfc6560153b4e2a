/** @import { GameRecord } from "../protocol.js" */
/** @typedef {Extract<GameRecord["entries"][number], {dice: unknown}>} Roll */

/** @param {GameRecord} record @returns {Roll[]} */
export const rollsOf = (record) => record.entries.filter((entry) => "dice" in entry);

/** The places of the dice that were not rolled again. @param {Roll} roll */
export const heldIn = (roll) => ("held" in roll ? roll.held : []);
