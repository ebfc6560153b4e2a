import { announce } from "../ui/announce.js";
import { useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { place } from "./sounds.js";

/**
 * @import { Room, State } from "../net/room.js"
 * @import { Turn } from "../protocol.js"
 */

// For this long after a tap, what the server sends may be the echo of an earlier one.
const ECHO_MS = 1500;

/**
 * The dice on the rack, which everyone sees, and the way to move one on or off it.
 * @param {Room} room @param {State} state @param {{held: readonly number[]}} table
 * @param {Pick<Turn, "player" | "step" | "dice"> | null} turn
 * @returns {[readonly number[], (position: number) => void]}
 */
export function useHolds(room, { held, you }, table, turn) {
  const [tapped, setTapped] = useState(/** @type {{step: number, hold: number[]} | null} */ (null));
  const tappedAt = useRef(-Infinity);
  const hold = turn ? ([tapped, held].find((choice) => choice?.step === turn.step)?.hold ?? table.held) : [];

  useLayoutEffect(() => {
    if (performance.now() - tappedAt.current > ECHO_MS) setTapped(null);
    if (turn && held?.step === turn.step && !you.includes(turn.player)) place(true);
  }, [held]);

  /** @param {number} position */
  function toggle(position) {
    if (!turn) return;
    const lifted = !hold.includes(position);
    const next = lifted ? [...hold, position].sort() : hold.filter((other) => other !== position);
    tappedAt.current = performance.now();
    setTapped({ step: turn.step, hold: next });
    room.send({ type: "hold", step: turn.step, hold: next });
    place(lifted);
    announce(
      next.length
        ? t("five_dice.holding", { dice: next.map((i) => turn.dice[i]).join(" ") })
        : t("five_dice.holdingNone"),
    );
  }

  return [hold, toggle];
}
