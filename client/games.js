// Every game, under its name in the protocol. Fetching them on demand would add a round trip to a first visit.
export { default as five_dice } from "./five-dice/game.js";
export { default as mooncake } from "./mooncake/game.js";
