/**
 * @import { MooncakeSettings } from "../../protocol.js"
 * @import { Room } from "../../net/room.js"
 */
import { useRefusal } from "../../net/room.js";
import { useLayoutEffect, useRef, useState } from "../../ui/preact.js";

/** @typedef {(changes: Partial<MooncakeSettings>) => void} Change */

const REFUSALS = ["bad_settings", "bad_message", "too_fast", "too_large"];

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * The room's settings under the host's changes. A change is sent at once and kept until the room
 * shows it, so neither a refusal nor somebody else's update loses it.
 * @param {Room} room
 */
export function useDraft(room) {
  const saved = () => /** @type {MooncakeSettings} */ (room.state.room.settings);
  const unsaved = useRef(/** @type {Partial<MooncakeSettings>} */ ({}));
  const [refusal, setRefusal] = useState({ reason: "" });
  const pending = () => Object.keys(unsaved.current).length > 0;

  useLayoutEffect(() => {
    const differs = (/** @type {[string, unknown]} */ [key, value]) =>
      !same(value, Reflect.get(saved(), key));
    unsaved.current = Object.fromEntries(Object.entries(unsaved.current).filter(differs));
    if (!pending()) setRefusal({ reason: "" });
  }, [saved()]);
  useRefusal(
    room,
    ({ code, message }) => pending() && REFUSALS.includes(code) && setRefusal({ reason: message }),
  );

  /** @type {Change} */
  const change = (changes) => {
    unsaved.current = { ...unsaved.current, ...changes };
    setRefusal({ reason: "" });
    room.send({ type: "configure", settings: { ...saved(), ...unsaved.current } });
  };
  const discard = () => {
    unsaved.current = {};
    setRefusal({ reason: "" });
  };
  return { settings: { ...saved(), ...unsaved.current }, change, discard, refusal: refusal.reason };
}
