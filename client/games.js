// In main.js, and not fetched on demand, since that would add a round trip to every first visit.
import fiveDice from "./five-dice/game.js";
import mooncake from "./mooncake/game.js";
import party from "./party/game.js";

export const GAMES = { five_dice: fiveDice, mooncake, party };
