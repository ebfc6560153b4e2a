// What this browser keeps about the rooms it has been in.

import { load, save } from "../ui/storage.js";

/** @import { Seal } from "./seals.js" */
/** @typedef {{token?: string, names?: string[], member?: boolean, watching?: boolean, notices?: boolean, linkOffered?: boolean, seals?: Record<number, Seal>}} Kept */
/** @typedef {{code: string, kind: import("../protocol.js").Settings["game"] | "party", local: boolean, over?: boolean}} Recent */

const OVER_KEPT = 6;

/** @param {string} code @returns {Kept} */
export const kept = (code) => load(`room.${code}`, {});

/** Returns whether it will outlast the page. @param {string} code @param {Kept} facts */
export const keep = (code, facts) => save(`room.${code}`, { ...kept(code), ...facts });

/** Newest first. @returns {Recent[]} */
export const recentRooms = () => load("rooms", []);

/** Whether nothing more is expected of this browser in a room. @param {{member: boolean, phase: string, keep: boolean}} room */
export const isOver = ({ member, phase, keep }) => !member || (phase === "finished" && !keep);

/** Only rooms that are over fall off the end. The others stay until the server says that they are gone. @param {Recent[]} rooms */
export function saveRooms(rooms) {
  const old = rooms.filter(({ over }) => over).slice(OVER_KEPT);
  save(
    "rooms",
    rooms.filter((room) => !old.includes(room)),
  );
}

/** Put a room at the top of the recent ones or, with no entry, take it off. @param {string} code @param {Recent} [entry] */
export function listRoom(code, entry) {
  const others = recentRooms().filter((room) => room.code !== code);
  saveRooms(entry ? [entry, ...others] : others);
}
