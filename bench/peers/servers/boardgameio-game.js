import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { newState, roll, score } from "../lib/rules.js";

export const game = {
  name: "dice",
  setup: newState,
  disableUndo: true,
  moves: {
    roll: {
      client: false,
      move({ G, playerID, random }, hold) {
        if (!roll(G, Number(playerID), hold, () => random.D6())) return INVALID_MOVE;
      },
    },
    score: {
      client: false,
      move({ G, playerID, events }, box) {
        if (!score(G, Number(playerID), box)) return INVALID_MOVE;
        events.endTurn();
      },
    },
  },
};
