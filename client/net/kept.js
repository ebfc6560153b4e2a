// What this browser keeps about the rooms it has been in.

import { load, save } from "../ui/storage.js";

/** @import { Seal } from "./seals.js" */
/** @typedef {{token?: string, member?: boolean, watching?: boolean, linkOffered?: boolean, seals?: Record<number, Seal>}} Kept */
/** @typedef {{code: string, kind: import("../protocol.js").Settings["game"] | "party", local: boolean}} Recent */

/** @param {string} code @returns {Kept} */
export const kept = (code) => load(`room.${code}`, {});

/** Returns whether it will outlast the page. @param {string} code @param {Kept} facts */
export const keep = (code, facts) => save(`room.${code}`, { ...kept(code), ...facts });

/** Newest first. @returns {Recent[]} */
export const recentRooms = () => load("rooms", []);

/** Put a room at the top of the recent ones or, with no entry, take it off. @param {string} code @param {Recent} [entry] */
export function listRoom(code, entry) {
  const others = recentRooms().filter((room) => room.code !== code);
  const rooms = entry ? [entry, ...others] : others;
  // Nobody else has the link to a local game, so online rooms never push one out.
  const fits = (/** @type {Recent} */ room) =>
    rooms.filter(({ local }) => local === room.local).indexOf(room) < 6;
  save("rooms", rooms.filter(fits));
}
