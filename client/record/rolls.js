import { GAMES } from "../manifest.js";

/** @import { GameRecord } from "../protocol.js" */
/** @typedef {Extract<GameRecord["entries"][number], {dice: unknown}>} Roll */

/** Whether it was made with real dice, so that no seed can vouch for it. @param {Roll} roll */
export const isEntered = (roll) => "entered" in roll && !!roll.entered;

/** The rolls that count. Only an entered one can be taken back. @param {GameRecord} record */
export function rollsOf(record) {
  /** @type {(Roll | null)[]} */
  const rolls = [];
  /** @type {Map<string, number>} */
  const entered = new Map();
  for (const entry of record.entries) {
    if (entry.type === "take_back") {
      const at = entered.get(`${entry.table}:${entry.number}`);
      if (at !== undefined) rolls[at] = null;
    } else if ("dice" in entry) {
      if (isEntered(entry)) entered.set(`${entry.table}:${entry.number}`, rolls.length);
      rolls.push(entry);
    }
  }
  return rolls.filter((roll) => roll !== null);
}

/** The table and number that each roll was drawn from, in the same order. @param {GameRecord} record */
export const sourcesOf = (record) => GAMES[record.settings.game].record.sources?.(record) ?? rollsOf(record);

/** The places of the dice that were not rolled again. @param {Roll} roll */
export const heldIn = (roll) => ("held" in roll ? roll.held : []);
