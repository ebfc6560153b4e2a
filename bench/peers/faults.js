// Double tap and kill -9, played through each peer's stock client. Prints one JSON line.
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./lib/process.js";
import { OPEN, SEATS } from "./lib/rules.js";

// Each resolves to the four seats of a new room.
const stockClients = {
  async colyseus(driver, port) {
    const rooms = [];
    while (rooms.length < SEATS) rooms.push(await driver.join(port, rooms[0]?.roomId));
    await sleep(5000); // The SDK does not try to reconnect to a younger room.
    return rooms.map((room) => ({
      send: (type, arg) => room.send(type, arg),
      state: () => room.state.toJSON(),
      connected: () => room.connection.isOpen,
      errors: collectErrors(room),
    }));
  },

  async boardgameio(driver, port) {
    const { Client } = await import("boardgame.io/dist/cjs/client.js");
    const { SocketIO } = await import("boardgame.io/dist/cjs/multiplayer.js");
    const { game } = await import("./servers/boardgameio-game.js");
    const clients = (await driver.createMatch(port)).map((player) =>
      Client({
        ...player,
        game,
        numPlayers: SEATS,
        debug: false,
        multiplayer: SocketIO({ server: `127.0.0.1:${port}` }),
      }),
    );
    for (const client of clients) client.start();
    while (!clients.every((client) => client.getState())) await sleep(50);
    return clients.map((client) => ({
      send: (type, arg) => client.moves[type](arg),
      state: () => client.getState().G,
      connected: () => client.getState().isConnected,
    }));
  },
};

/** @param {import("@colyseus/sdk").Room} room */
function collectErrors(room) {
  const errors = new Set();
  room.onError((code, message) => code && errors.add(`${code} ${message}`));
  room.onLeave((code) => errors.add(`left with close code ${code}`));
  return errors;
}

const peer = process.argv[2];
if (!Object.hasOwn(stockClients, peer)) {
  console.error(`usage: node faults.js ${Object.keys(stockClients).join("|")}`);
  process.exit(1);
}
setTimeout(() => {
  throw new Error("timed out");
}, 60_000);
console.info = console.error; // Keeps the clients' chatter off stdout.

const driver = await import(`./drivers/${peer}.js`);
const port = await freePort();
const [pid] = await driver.start(port);
const seats = await stockClients[peer](driver, port);

/** @param {number} seat @param {number} times @param {string} type @param {unknown} arg */
async function tap(seat, times, type, arg) {
  for (let i = 0; i < times; i++) seats[seat].send(type, arg);
  await sleep(300);
  const { turn, rolls, players } = seats[0].state();
  const boxesFilled = players.flatMap((player) => player.boxes).filter((value) => value !== OPEN).length;
  return { turn, rolls, boxesFilled, connected: seats.filter((s) => s.connected()).length };
}

const report = { peer };
report.afterDoubleRoll = await tap(0, 2, "roll", []);
report.afterDoubleScore = await tap(0, 2, "score", 0);
report.beforeKill = await tap(1, 1, "roll", []);

process.kill(pid, "SIGKILL");
await sleep(500);
await driver.start(port);
await sleep(12_000); // Time for the clients' own reconnection.
report.afterRestartAndRoll = await tap(1, 1, "roll", []);
if (seats[0].errors) report.clientErrors = [...seats[0].errors];

console.log(JSON.stringify(report));
process.exit(0);
