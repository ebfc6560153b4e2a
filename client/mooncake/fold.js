/** @import { AnyEvent, Awarded, Bowl, Thrown } from "../protocol.js" */

/** @param {Bowl} table */
export const inShowdown = ({ stage }) => !["play", "last_lap", "over"].includes(stage);

/** Whether someone plays here, or will from the next lap. @param {Bowl} table @param {number} player */
export const isAt = ({ order, waiting }, player) => order.includes(player) || waiting.includes(player);

/**
 * The bowl after one of its events. The bowl given is left as it was.
 * @param {Bowl} table
 * @param {AnyEvent} event
 * @returns {Bowl}
 */
export function fold(table, event) {
  switch (event.type) {
    case "thrown":
      return thrown(table, event);
    case "awarded":
      return awarded(table, event);
    case "lap": {
      const { lap, stage, order, queue, through } = event;
      const waiting = table.waiting.filter((player) => !order.includes(player));
      return {
        ...table,
        lap,
        stage,
        order,
        queue,
        through,
        waiting,
        showdown: {},
        ends_at: event.ends_at ?? table.ends_at,
      };
    }
    case "resumed":
      return table.ends_at === null ? table : { ...table, ends_at: table.ends_at + event.gap };
    case "taken_back":
      return event.state;
    case "retimed":
      return table.ends_at === null ? table : { ...table, ends_at: table.ends_at + event.shift };
    case "led":
      return { ...table, leader: event.leader };
    case "called":
      return { ...table, called: true };
    case "seated":
      return { ...table, waiting: [...table.waiting, event.player] };
    case "unseated":
      return unseated(table, event.player);
    case "table_ended":
      return {
        ...table,
        stage: "over",
        turn: null,
        queue: [],
        can_take_back: false,
        ranking: event.ranking,
        through: event.through,
      };
    default:
      return table;
  }
}

/** @param {Bowl} table @param {Thrown} event */
function thrown(table, event) {
  const { player, dice, rank, strength, golden, number } = event;
  const mark = { [player]: { player, dice, rank, strength, golden, number } };
  const next = { ...table, turn: null, rolls: number, thrown: event, queue: without(table.queue, player) };
  next.can_take_back = event.entered;
  if (inShowdown(table)) next.showdown = { ...table.showdown, ...mark };
  else if (strength > (table.best[player]?.strength ?? 0)) next.best = { ...table.best, ...mark };
  if (table.stage === "share") next.sharing = { ...table.sharing, ...mark };
  if (event.tier === 1) next.latest = { ...table.latest, ...mark };
  return next;
}

/** @param {Bowl} table @param {Awarded} event */
function awarded(table, { player, line, taken_from: loser }) {
  if (line === null) return { ...table, holder: player };
  /** @type {Bowl["won"]} */
  const won = { ...table.won, [player]: [...(table.won[player] ?? []), line] };
  if (loser === null)
    return { ...table, won, left: table.left.map((left, at) => left - Number(at === line)) };
  return { ...table, won: { ...won, [loser]: without(won[loser] ?? [], line) } };
}

/** @param {Bowl} table @param {number} player */
function unseated(table, player) {
  const others = (/** @type {Bowl["best"]} */ marks) =>
    Object.fromEntries(Object.entries(marks).filter(([, mark]) => mark.player !== player));
  return {
    ...table,
    can_take_back: false,
    best: others(table.best),
    latest: others(table.latest),
    showdown: others(table.showdown),
    sharing: others(table.sharing),
    ...(table.leader?.player === player && { leader: null, holder: null }),
    turn: table.turn?.player === player ? null : table.turn,
    order: without(table.order, player),
    queue: without(table.queue, player),
    waiting: without(table.waiting, player),
  };
}

/** The list less one copy of an item. @param {number[]} list @param {number} item */
function without(list, item) {
  const first = list.indexOf(item);
  return list.filter((_, at) => at !== first);
}
