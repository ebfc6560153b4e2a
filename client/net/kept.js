// What this browser keeps about the rooms it has been in.

import { load, save } from "../ui/storage.js";
import { randomHex } from "./random.js";

/** @typedef {{hash: string, salt: string | null, early: boolean}} Seal `early`: seen before the game began. */
/** @typedef {{token: string, at: number, game?: string, seals?: Record<number, Seal>}} Visit */

/** @param {string} code @returns {Partial<Visit>} */
const visit = (code) => load(`room.${code}`, {});

/** Returns whether it will outlast the page. @param {string} code @param {Partial<Visit>} facts */
export function keep(code, facts) {
  return save(`room.${code}`, { ...visit(code), ...facts, at: Date.now() });
}

/** This browser's identity in a room. A personal link's token replaces it. @param {string} code */
export function tokenFor(code) {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  const token =
    given?.match(/^[\w-]{8,200}$/)?.[0] ?? visit(code).token ?? history.state?.token ?? randomHex();
  keep(code, { token });
  // The history entry carries it through a reload when storage is blocked.
  history.replaceState({ ...history.state, token }, "", location.pathname + location.search);
  return token;
}

/** The seed's hash as this browser first saw it for a game, and the salt it added. @param {string} code @param {number} game */
export const keptSeal = (code, game) => visit(code).seals?.[game];

/** @param {string} code @param {number} game @param {Seal} seal */
export const keepSeal = (code, game, seal) => keep(code, { seals: { ...visit(code).seals, [game]: seal } });
