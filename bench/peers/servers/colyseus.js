import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { HOST } from "../lib/process.js";
import { newState, roll, SEATS, score } from "../lib/rules.js";

const Player = schema({ boxes: t.array("int8"), total: t.uint16() }, "Player");
const State = schema(
  {
    game: t.uint32(),
    round: t.uint8(),
    turn: t.uint8(),
    rolls: t.uint8(),
    dice: t.array("uint8"),
    players: t.array(Player),
  },
  "State",
);

const rollDie = () => 1 + Math.floor(Math.random() * 6);

class DiceRoom extends Room {
  maxClients = SEATS;
  // Patches are flushed after each move, so the timer is pushed out of the way.
  // `null` would be worse: it swaps the patch timer for a 60 Hz clock in every room.
  patchRate = 60_000;

  onCreate() {
    const { players, ...rest } = newState();
    this.state = new State({ ...rest, players: players.map((player) => new Player(player)) });
    this.onMove("roll", (seat, hold) => roll(this.state, seat, hold, rollDie));
    this.onMove("score", (seat, box) => score(this.state, seat, box));
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
  }

  /** @param {string} type @param {(seat: number, arg: any) => boolean} apply */
  onMove(type, apply) {
    this.onMessage(type, (client, arg) => {
      if (apply(client.userData.seat, arg)) this.broadcastPatch();
    });
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("dice", DiceRoom);
await server.listen(Number(process.argv[2]), HOST);
