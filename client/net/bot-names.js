import { hasText, t } from "../ui/words.js";

/** "Pip 2" keeps its number. @param {string} name */
const translated = (name) =>
  name.replace(/^\w+/, (word) => {
    const key = `bot.${word}`;
    return hasText(key) ? t(key) : word;
  });

/**
 * Put the bots' names, wherever they are in a message or reply, into the reader's language.
 * This is done on arrival, so that no view can miss one.
 * @template T @param {T} value Changed in place. @returns {T}
 */
export function nameBots(value) {
  if (typeof value !== "object" || !value) return value;
  const part = /** @type {Record<string, any>} */ (value);
  if (part.bot && part.name) part.name = translated(part.name);
  if (part.robbed_bot) part.stolen_from = translated(part.stolen_from);
  Object.values(part).forEach(nameBots);
  return value;
}
