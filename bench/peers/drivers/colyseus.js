import { fileURLToPath } from "node:url";
import { Client } from "@colyseus/sdk";
import { HOST, launch } from "../lib/process.js";
import { SEATS, viewOf } from "../lib/rules.js";

/** @import { Driver } from "../lib/table.js" */

const SERVER = fileURLToPath(new URL("../servers/colyseus.js", import.meta.url));

/** @type {Driver["start"]} */
export async function start(port) {
  return [await launch([process.execPath, SERVER, port], { port })];
}

/** Joins a room, or creates one. @param {number} port @param {string} [roomId] */
export async function join(port, roomId) {
  const client = new Client(`ws://${HOST}:${port}`);
  const room = await (roomId ? client.joinById(roomId) : client.create("dice"));
  if (!room.state.players) await new Promise((resolve) => room.onStateChange.once(resolve));
  return room;
}

/** @type {Driver["openRoom"]} */
export async function openRoom(port, onUpdate) {
  const seats = [];
  while (seats.length < SEATS) seats.push(await join(port, seats[0]?.roomId));
  for (const [seat, room] of seats.entries()) room.onStateChange(() => onUpdate(seat));
  return {
    send: (seat, move) => seats[seat].send(move.type, move.hold ?? move.box),
    view: (seat) => viewOf(seats[seat].state),
    bytesRead: () => seats[0].connection.transport.ws._socket.bytesRead,
  };
}
