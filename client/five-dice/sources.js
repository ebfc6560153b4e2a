import { ROLLS } from "./controls.js";

/** With same dice, every roll is drawn from table 0, by its round and its place in the turn. @param {import("../protocol.js").GameRecord} record */
export function sources({ settings, entries }) {
  if (settings.game !== "five_dice" || !settings.same_dice) return;
  /** By table, the number that it drew last, or that ends the round that it played last. @type {Record<number, number>} */
  const latest = {};
  return entries.flatMap((entry) => {
    if (entry.type === "score") latest[entry.table] = Math.ceil(latest[entry.table] / ROLLS) * ROLLS;
    if (entry.type !== "roll") return [];
    latest[entry.table] = (latest[entry.table] ?? 0) + 1;
    return { table: 0, number: latest[entry.table] };
  });
}
