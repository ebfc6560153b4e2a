// Four bots playing one room in a closed loop.
import assert from "node:assert/strict";
import { countFaces, SEATS } from "./rules.js";

/** @typedef {{turn: number, rolls: number, dice: number[], openBox: number}} View */
/** @typedef {{type: "roll", hold: number[]} | {type: "score", box: number}} Move */

/**
 * @typedef {object} Room
 * @property {(seat: number, move: Move) => void} send
 * @property {(seat: number) => View} view As that seat's client sees it.
 * @property {() => number} bytesRead From the first seat's socket.
 */

/**
 * What each file in drivers/ exports.
 * @typedef {object} Driver
 * @property {(port: number, executable?: string) => Promise<number[]>} start
 *   Gives every process whose CPU and memory count, the server itself last.
 * @property {(port: number, onUpdate: (seat: number) => void) => Promise<Room>} openRoom
 *   Seats four clients and begins. Each then calls `onUpdate` once a move, when it has the result.
 */

/** @param {View} view @returns {Move} */
function chooseMove({ rolls, dice, openBox }) {
  if (rolls === 0) return { type: "roll", hold: [] };
  if (rolls === 3) return { type: "score", box: openBox };
  const counts = countFaces(dice);
  const face = counts.lastIndexOf(Math.max(...counts)) + 1;
  return { type: "roll", hold: [0, 1, 2, 3, 4].filter((i) => dice[i] === face).slice(0, 4) };
}

/**
 * @param {Driver} driver
 * @param {number} port
 * @param {number} pace Milliseconds from a result to the next move.
 * @param {(ms: number) => void} onLatency
 */
export async function openTable(driver, port, pace, onLatency) {
  const seen = Array(SEATS).fill(0);
  let sent = 0;
  let sentAt = 0;
  let mover = 0;
  let awaited = null; // The seat whose copy of the last result is needed to go on.
  let stopped = false;

  function play() {
    if (stopped) return;
    const move = chooseMove(room.view(mover));
    sent++;
    awaited = mover;
    sentAt = performance.now();
    room.send(mover, move);
  }

  /** @param {number} seat */
  function onUpdate(seat) {
    if (++seen[seat] !== sent || seat !== awaited) return;
    if (seat === mover) {
      onLatency(performance.now() - sentAt);
      awaited = room.view(seat).turn;
      if (seen[awaited] !== sent) return;
    }
    [mover, awaited] = [awaited, null];
    if (pace) setTimeout(play, pace);
    else play();
  }

  const room = await driver.openRoom(port, onUpdate);
  mover = room.view(0).turn;

  return {
    play,
    stop: () => {
      stopped = true;
    },
    settled: () => seen.every((count) => count >= sent),
    bytesRead: () => room.bytesRead(),
    verify() {
      assert.ok(sent > 0, "a room never moved");
      seen.forEach((count, seat) => {
        assert.equal(count, sent, "a client did not see every move exactly once");
        assert.deepEqual(room.view(seat), room.view(0), "the clients of a room disagree");
      });
      assert.equal(room.view(0).rolls, sent % 4, "the state does not match the moves sent");
    },
  };
}
