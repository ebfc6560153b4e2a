/** @import { AnyEvent, Changes, Overview, Player, View } from "../protocol.js" */
/** @typedef {import("../manifest.js").Game["fold"]} TableFold */

/**
 * The view after an event. Nothing is changed in place.
 * @param {View} view @param {AnyEvent} event @param {TableFold} foldTable @returns {View}
 */
export function fold(view, event, foldTable) {
  const table = tableAfter(view, event, foldTable);
  return { ...view, ...changes(view, event), table, turn: table?.turn ?? null };
}

/** @param {View} view @param {AnyEvent} event @param {TableFold} foldTable @returns {View["table"]} */
function tableAfter({ table, party, board }, event, foldTable) {
  if (event.type === "reopened") return null;
  if (event.type === "dealt") return (party || board) && table?.id !== event.table ? table : event.state;
  if (!table) return null;
  if (event.type === "resumed")
    return foldTable({ ...table, turn: table.turn && { ...table.turn, since: event.at } }, event);
  if (event.type === "retimed") return foldTable(table, event);
  if (!("table" in event) || event.table !== table.id) return table;
  if (event.type !== "turn") return foldTable(table, event);
  return foldTable(
    { ...table, turn: { player: event.player, step: event.step, since: event.at, dice: [] } },
    event,
  );
}

/** @param {View} view @param {AnyEvent} event @returns {Partial<View> | undefined} */
function changes(view, event) {
  switch (event.type) {
    case "joined":
    case "updated":
      return seating([...without(view, event.player.id), event.player].sort((a, b) => a.id - b.id));
    case "left":
      return seating(without(view, event.player));
    case "configured":
      return { settings: event.settings };
    case "locked":
      return { locked: event.locked };
    case "picture_set": {
      const { [event.slot]: _, ...others } = view.pictures;
      return { pictures: event.version ? { ...others, [event.slot]: event.version } : others };
    }
    case "host_away":
      return { host_away: event.away };
    case "season_began":
      return { season: event.season };
    case "sealed":
      return { seed_hash: event.seed_hash };
    case "reopened":
      return { phase: "lobby", winners: [], paused: false, rehearsal: false };
    case "host_asked":
      return { inheritance: event.inheritance };
    case "started": {
      const { game, rehearsal } = event;
      return { phase: "playing", games: game, rehearsal, void: rehearsal ? [...view.void, game] : view.void };
    }
    case "abandoned":
      return { void: [...new Set([...view.void, event.game])] };
    case "paused":
    case "resumed":
      return { paused: event.type === "paused" };
    case "finished":
      return { phase: "finished", winners: event.winners, paused: false };
  }
}

/** @param {View} view @param {number} id */
const without = (view, id) => [...view.players, ...view.bench].filter((player) => player.id !== id);

/** @param {Player[]} all */
const seating = (all) => ({ players: all.filter((p) => !p.benched), bench: all.filter((p) => p.benched) });

/** The overview after the changes to it. @param {Overview} known @param {Changes} changes @returns {Overview} */
export function withChanges(known, { tables, overview }) {
  const byId = new Map(tables.map((table) => [Reflect.get(table, "id"), table]));
  return {
    ...known,
    ...overview,
    tables: known.tables.map((table) => ({ ...table, ...byId.get(table.id) })),
  };
}
