import { Server } from "boardgame.io/dist/cjs/server.js";
import { HOST } from "../lib/process.js";
import { game } from "./boardgameio-game.js";

// `port` goes straight to net.Server.listen; a bare number would bind every interface.
await Server({ games: [game], origins: false }).run({ port: { host: HOST, port: Number(process.argv[2]) } });
