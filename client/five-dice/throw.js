import { useAnimator, useEvents } from "../net/room.js";
import { pause, still, vibrate } from "../ui/motion.js";
import { useState } from "../ui/preact.js";
import { playSuspense, suspenseOf } from "../ui/suspense.js";
import * as sounds from "./sounds.js";

/**
 * @import { Room } from "../net/room.js"
 * @typedef {object} Throw
 * @property {"holding" | "shaking" | "landing"} phase
 * @property {import("../protocol.js").Rolled} roll
 * @property {import("../ui/suspense.js").Suspense | null} [suspense]
 */

const HOLD_MS = 350;
const SHAKE_MS = 420;
export const LAND_MS = 620;
const WRITE_MS = 650;

/**
 * Acts out each roll before the room takes it in, and lets the ink dry before the next turn.
 * @param {Room} room @param {{id: number}} table @param {() => readonly number[]} racked The dice on the rack now.
 * @returns {Throw | null} The roll in the air.
 */
export function useThrow(room, table, racked) {
  const [thrown, setThrown] = useState(/** @type {Throw | null} */ (null));

  useAnimator(room, async (event, { you }, events) => {
    // Whoever wrote the score need not be given time to read it.
    const score = events.find((other) => other.type === "scored");
    if (score && event.type === "turn") await pause(you.includes(score.player) ? WRITE_MS / 2 : WRITE_MS);
    if (event.type === "finished") {
      await Promise.all([pause(2 * WRITE_MS), import("./result.js")]);
    }
    if (event.type !== "rolled" || event.table !== table.id) return;

    // A bot's holds arrive only with its roll.
    if (String(event.held) !== String(racked()) && !still()) {
      setThrown({ phase: "holding", roll: event });
      sounds.place(true);
      await pause(HOLD_MS);
    }
    const loose = [...event.dice.keys()].filter((position) => !event.held.includes(position));
    const suspense = suspenseOf(event.dice, loose[loose.length - 1], () => event.dice.length);
    const land = (/** @type {Throw["suspense"]} */ suspense) =>
      setThrown({ phase: "landing", roll: event, suspense });
    const own = you.includes(event.player) && event.by === "player";
    if (!still()) {
      setThrown({ phase: "shaking", roll: event });
      sounds.shake(SHAKE_MS / 1000);
      await pause(SHAKE_MS);
      land(suspense);
    }
    sounds.tumble(loose.length);
    if (own) vibrate([0, 130, 25, 190, 12]);
    await pause(LAND_MS);
    if (suspense) await playSuspense(suspense, land, own);
  });
  useEvents(room, () => setThrown(null));

  return thrown;
}
