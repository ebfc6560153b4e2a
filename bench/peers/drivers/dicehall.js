// Redis syncs every write to disk, as it does in compose.yaml, and its CPU is counted.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";
import { freePort, HOST, launch } from "../lib/process.js";
import { SEATS } from "../lib/rules.js";

/** @import { Driver } from "../lib/table.js" */

const THIS_CHECKOUT = fileURLToPath(new URL("../../../.venv/bin/dicehall", import.meta.url));
const BOXES = [
  "ones",
  "twos",
  "threes",
  "fours",
  "fives",
  "sixes",
  "three_kind",
  "four_kind",
  "full_house",
  "small_straight",
  "large_straight",
  "yacht",
  "chance",
];

/** @type {Driver["start"]} */
export async function start(port, executable = THIS_CHECKOUT) {
  const dir = mkdtempSync(join(tmpdir(), "peer-bench-"));
  process.on("exit", () => rmSync(dir, { recursive: true, force: true }));
  const store = await freePort();
  const durable = ["--dir", dir, "--save", "", "--appendonly", "yes", "--appendfsync", "always"];
  const redis = await launch(["redis-server", "--bind", HOST, "--port", store, ...durable], { port: store });
  const flags = ["--host", HOST, "--port", port, "--redis", `redis://${HOST}:${store}`, "--no-rate-limits"];
  return [redis, await launch([executable, "serve", ...flags], { port, cwd: dir, env: { HOME: dir } })];
}

/** @param {number} port @param {string} code @param {string} token @param {string} name */
async function sit(port, code, token, name) {
  const socket = new WebSocket(`ws://${HOST}:${port}/ws/${code}`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", token, name }));
  const id = await new Promise((resolve) =>
    socket.once("message", (frame) => resolve(JSON.parse(frame).you[0])),
  );
  return { socket, id, step: null, view: {} };
}

/** @type {Driver["openRoom"]} */
export async function openRoom(port, onUpdate) {
  const reply = await fetch(`http://${HOST}:${port}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ game: "five_dice", seats: SEATS }),
  });
  const { code, token } = await reply.json();
  const seats = [];
  for (let i = 0; i < SEATS; i++) seats.push(await sit(port, code, i ? randomUUID() : token, `Player ${i}`));
  const startGame = () => seats[0].socket.send('{"type":"start"}');

  const begun = seats.map(
    (seat, index) =>
      new Promise((resolve) =>
        seat.socket.on("message", (frame) => {
          const message = JSON.parse(frame);
          if (message.type === "error") throw new Error(message.message);
          for (const event of message.events ?? []) {
            if (event.type === "finished" && index === 0) startGame();
            if (event.type === "turn") {
              seat.view = { turn: seats.findIndex(({ id }) => id === event.player), rolls: 0 };
            } else if (event.type === "rolled") {
              const openBox = BOXES.findIndex((box) => box in event.options);
              seat.view = { turn: seat.view.turn, rolls: seat.view.rolls + 1, dice: event.dice, openBox };
            } else continue;
            const first = seat.step === null;
            seat.step = event.step;
            if (first) resolve();
            else onUpdate(index);
          }
        }),
      ),
  );
  startGame();
  await Promise.all(begun);

  return {
    send(index, { type, hold, box }) {
      seats[index].socket.send(JSON.stringify({ type, hold, box: BOXES[box], step: seats[index].step }));
    },
    view: (index) => seats[index].view,
    bytesRead: () => seats[0].socket._socket.bytesRead,
  };
}
