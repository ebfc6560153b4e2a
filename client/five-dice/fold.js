/** @import { AnyEvent, Card, FiveDiceTable } from "../protocol.js" */

/**
 * The table after one of its events. The table given is left as it was.
 * @param {FiveDiceTable} table @param {AnyEvent} event @returns {FiveDiceTable}
 */
export function fold(table, event) {
  switch (event.type) {
    case "turn":
      return { ...table, rolls_made: 0, held: [], options: {}, joker: null, bonus: 0 };
    case "rolled": {
      const { player, step, at, dice, held, options, joker, bonus } = event;
      const turn = { player, step, since: at, dice };
      return {
        ...table,
        turn,
        rolls: table.rolls + 1,
        rolls_made: table.rolls_made + 1,
        held,
        options,
        joker,
        bonus,
      };
    }
    case "scored": {
      const { player, box, points, upper, upper_bonus, yacht_bonus, total } = event;
      const boxes = { ...table.cards[player].boxes, [box]: points };
      const stand_in = [...table.cards[player].stand_in, ...(event.by === "stand_in" ? [box] : [])];
      const sums = { upper, upper_bonus, yacht_bonus, total };
      return { ...withCard(table, player, { boxes, stand_in, ...sums }), turn: null };
    }
    case "hinted":
      return withCard(table, event.player, { hinted: true });
    default:
      return table;
  }
}

/** @param {FiveDiceTable} table @param {number} player @param {Partial<Card>} changes */
function withCard(table, player, changes) {
  return { ...table, cards: { ...table.cards, [player]: { ...table.cards[player], ...changes } } };
}
