// Speaks Socket.IO's wire format directly: the stock client runs a Redux store per
// player, which would make the generator the bottleneck.
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { HOST, launch } from "../lib/process.js";
import { SEATS, viewOf } from "../lib/rules.js";

/** @import { Driver } from "../lib/table.js" */

const SERVER = fileURLToPath(new URL("../servers/boardgameio.js", import.meta.url));
const EVENT = "42/dice,";

/** @type {Driver["start"]} */
export async function start(port) {
  return [await launch([process.execPath, SERVER, port], { port })];
}

/** @param {number} port @param {string} path @param {object} body */
async function lobby(port, path, body) {
  const response = await fetch(`http://${HOST}:${port}/games/dice/${path}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`lobby ${path}: HTTP ${response.status}`);
  return response.json();
}

/** Creates a match and resolves to the identity of each of its players. @param {number} port */
export async function createMatch(port) {
  const { matchID } = await lobby(port, "create", { numPlayers: SEATS });
  const players = [];
  while (players.length < SEATS) {
    const { playerID, playerCredentials } = await lobby(port, `${matchID}/join`, { playerName: "bot" });
    players.push({ matchID, playerID, credentials: playerCredentials });
  }
  return players;
}

/**
 * @param {number} port
 * @param {{matchID: string, playerID: string, credentials: string}} player
 * @param {() => void} onUpdate
 */
function connect(port, { matchID, playerID, credentials }, onUpdate) {
  const ws = new WebSocket(`ws://${HOST}:${port}/socket.io/?EIO=4&transport=websocket`);
  const emit = (...args) => ws.send(EVENT + JSON.stringify(args));
  const stateArg = (packet) => JSON.parse(packet.toString("utf8", EVENT.length))[2];
  let state, unparsed;
  const client = {
    state() {
      if (unparsed) [state, unparsed] = [stateArg(unparsed), null];
      return state;
    },
    move(type, arg) {
      const action = { type: "MAKE_MOVE", payload: { type, args: [arg], playerID, credentials } };
      emit("update", action, client.state()._stateID, matchID, playerID);
    },
    bytesRead: () => ws._socket.bytesRead,
  };
  return new Promise((resolve) =>
    ws.on("message", (packet) => {
      const head = packet.toString("latin1", 0, 20);
      if (head.startsWith(`${EVENT}["update"`)) {
        unparsed = packet;
        onUpdate();
      } else if (head.startsWith(`${EVENT}["sync"`)) {
        state = stateArg(packet).state;
        resolve(client);
      } else if (head === "2")
        ws.send("3"); // ping, pong
      else if (head.startsWith("0"))
        ws.send("40/dice,"); // open: join the namespace
      else if (head.startsWith("40")) emit("sync", matchID, playerID, credentials, SEATS);
    }),
  );
}

/** @type {Driver["openRoom"]} */
export async function openRoom(port, onUpdate) {
  const players = await createMatch(port);
  const seats = await Promise.all(players.map((player, seat) => connect(port, player, () => onUpdate(seat))));
  return {
    send: (seat, move) => seats[seat].move(move.type, move.hold ?? move.box),
    view: (seat) => viewOf(seats[seat].state().G),
    bytesRead: seats[0].bytesRead,
  };
}
