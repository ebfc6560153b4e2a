// What this browser knew of each game's dice before they were rolled.

import { keep, kept } from "./kept.js";
import { randomHex } from "./random.js";

/**
 * @typedef {object} Seal
 * @property {string} hash Of the seed, as first seen.
 * @property {boolean} early Seen before the game began.
 * @property {string | null} salt The one that this browser sent.
 * @property {boolean} [confirmed] The server promised to mix that salt in.
 */

/** @param {string} code @param {number} game */
export const keptSeal = (code, game) => kept(code).seals?.[game];

/** @param {string} code @param {number | string} game @param {Seal} seal */
const keepSeal = (code, game, seal) => keep(code, { seals: { ...kept(code).seals, [game]: seal } });

/** Keep the seed's hash and, for a member, add a salt while there is time. @param {import("./room.js").Room} room @param {boolean} member */
export function seal(room, member) {
  const { code, phase, games, seed_hash: hash } = room.state.room;
  const early = phase !== "playing";
  const game = early ? games + 1 : games;
  if (keptSeal(code, game - 1)?.hash === hash) return; // the game has ended, and the next is not yet sealed
  const seen = keptSeal(code, game) ?? { hash, salt: null, early };
  if (early && member) {
    seen.salt ??= randomHex();
    room.send({ type: "salt", seed_hash: hash, salt: seen.salt });
  }
  keepSeal(code, game, seen);
}

/** After a personal link, the salt that counts may be the other browser's. @param {string} code @param {import("../protocol.js").Salted} salted */
export function confirmSalt(code, { seed_hash, salt }) {
  for (const [game, seen] of Object.entries(kept(code).seals ?? {}))
    if (seen.hash === seed_hash && seen.salt === salt) keepSeal(code, game, { ...seen, confirmed: true });
}
