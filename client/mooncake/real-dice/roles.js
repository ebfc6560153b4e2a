/**
 * @import { Bowl, View } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 */
import { hasRealDice } from "../../room/game.js";
import { isAt } from "../fold.js";

/** @param {View} view @param {Bowl} table */
const captainsAt = (view, table) => view.players.filter(({ id, captain }) => captain && isAt(table, id));

/** Whether throws are being entered here, so that no turn is timed. @param {View} view @param {Bowl} table */
export const hasRealBowl = (view, table) =>
  hasRealDice(view) && (table.last || !!table.thrown?.entered || captainsAt(view, table).length > 0);

/** Whether this device enters them. @param {State} state @param {Bowl} table */
export const keepsScore = ({ room: view, host, you }, table) =>
  hasRealBowl(view, table) && (host || captainsAt(view, table).some(({ id }) => you.includes(id)));
