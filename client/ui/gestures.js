// Throwing by hand, in either game: a flick across the table, or a shake of the phone.

import { dialogIsOpen } from "./keys.js";
import { vibrate } from "./motion.js";
import { h, useLayoutEffect, useRef } from "./preact.js";
import { shakeDetector } from "./shake.js";
import { load, save } from "./storage.js";
import { t } from "./words.js";

const FLICK_PX = 40;
const FLICK_FROM_BUTTON_PX = 120; // or dragging a die to the rack would spend a roll
const FLICK_MS = 200;
const HINTED_THROWS = 5;

export const touch = matchMedia("(any-pointer: coarse)");
let sensed = false;

/** Whether a shake throws: the browser has sent a reading, and the player has not turned it off. */
export const shakeOn = () => sensed && load("shake", true);

/** Safari sends readings only once asked, at a tap, and forgets the answer. @returns {Promise<string> | undefined} */
export const askForSensor = () => /** @type {any} */ (window.DeviceMotionEvent)?.requestPermission?.();
addEventListener("click", () => load("shake", false) && askForSensor(), { once: true });

/** A touch screen is told of the gestures for its first few throws, or until it has used one. */
export const needsHint = () => touch.matches && load("hinted-throws", 0) < HINTED_THROWS;

/** How to throw by hand. */
export const GestureHint = () =>
  h("span", { class: "gesture-hint", "aria-hidden": true }, t(shakeOn() ? "ui.flickOrShake" : "ui.flick"));

/** Call it for each throw that this device makes, by whatever means. */
export function feelThrow() {
  vibrate(20);
  if (needsHint()) save("hinted-throws", load("hinted-throws", 0) + 1);
}

/**
 * Listens for a shake, and returns the props of the element on which a flick may begin.
 * @param {(() => void) | undefined} onThrow Left out while no throw can be made.
 */
export function useGestures(onThrow) {
  const latest = useRef(onThrow);
  latest.current = onThrow;
  /** The pointer that is down, and where it has been. */
  const path = useRef(/** @type {PointerEvent[]} */ ([]));

  useLayoutEffect(() => {
    const isShake = shakeDetector();
    const make = () => {
      if (!latest.current || dialogIsOpen()) return;
      save("hinted-throws", HINTED_THROWS);
      latest.current();
    };
    /** @param {DeviceMotionEvent} event */
    const onMotion = ({ accelerationIncludingGravity: force, timeStamp }) => {
      if (force?.x == null) return; // a laptop sends one empty reading
      sensed = true;
      if (isShake([force.x, force.y, force.z].map(Number), timeStamp) && shakeOn()) make();
    };
    /** @param {PointerEvent} event */
    const onPointer = (event) => {
      if (event.pointerId !== path.current[0]?.pointerId) return;
      path.current.push(event);
      if (event.type === "pointerup" && isFlick(path.current)) make();
      if (event.type !== "pointermove") path.current = [];
    };
    const ended = new AbortController();
    addEventListener("devicemotion", onMotion, { signal: ended.signal });
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
      addEventListener(type, onPointer, { signal: ended.signal });
    return () => ended.abort();
  }, []);

  return {
    "data-flick": Boolean(onThrow),
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      path.current = event.isPrimary && onThrow ? [event] : [];
    },
  };
}

/** It went far enough, and was still moving when it was let go. @param {PointerEvent[]} path */
function isFlick(path) {
  const [first, last] = [path[0], path[path.length - 1]];
  const recent = path.filter(({ timeStamp }) => timeStamp < last.timeStamp - FLICK_MS).pop() ?? first;
  const from = (/** @type {PointerEvent} */ { x, y }) => Math.hypot(last.x - x, last.y - y);
  const onButton = /** @type {Element} */ (first.target).closest("button");
  return from(recent) >= FLICK_PX && from(first) >= (onButton ? FLICK_FROM_BUTTON_PX : FLICK_PX);
}
