// The derivation in docs/fair-dice.md, once more, so that a browser need not take the server's word.

// `crypto.subtle` would do, but a page on plain HTTP does not have it.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { GAMES } from "../manifest.js";
import { heldIn, isEntered, rollsOf, sourcesOf } from "./rolls.js";

/** @import { GameRecord } from "../protocol.js" */
/** @import { Roll } from "./rolls.js" */
/** @typedef {Partial<import("../net/seals.js").Seal>} Kept What this browser saw and sent before the game. */
/** @typedef {"passed" | "failed" | "unknown"} Outcome */
/** @typedef {{seed: Outcome, salt: Outcome, dice: Outcome, count: number, entered: number, wrong?: Roll}} Audit */

const AT_ONCE = 500; // rolls between two chances for the page to draw

/** @param {GameRecord} record @param {Kept} kept @returns {Promise<Audit>} */
export async function audit(record, { hash, salt }) {
  const seed = Uint8Array.from(record.seed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const sealed = bytesToHex(sha256(seed));
  const salts = record.salts.map((text) => [...new TextEncoder().encode(text)]);
  const mixed = sign(
    seed,
    salts.flatMap((bytes) => [...u32(bytes.length), ...bytes]),
  );
  const rolls = rollsOf(record);
  const wrong = await firstWrong(rolls, mixed, record);
  const entered = rolls.filter(isEntered).length;
  return {
    seed: sealed === record.seed_hash ? outcome(hash, hash === sealed) : "failed",
    salt: outcome(salt, record.salts.includes(salt ?? "")),
    dice: wrong ? "failed" : entered && entered === rolls.length ? "unknown" : "passed",
    count: rolls.length - entered,
    entered,
    wrong,
  };
}

/** @param {string | null | undefined} kept @param {boolean} agrees @returns {Outcome} */
const outcome = (kept, agrees) => (!kept ? "unknown" : agrees ? "passed" : "failed");

/** @param {number} n */
const u32 = (n) => [24, 16, 8, 0].map((shift) => (n >>> shift) & 255);

/** @param {Uint8Array} key @param {number[]} message */
const sign = (key, message) => hmac(sha256, key, Uint8Array.from(message));

/** @param {Uint8Array} key @param {{table: number, number: number}} source */
function draw(key, { table, number }) {
  const faces = [];
  for (let block = 0; ; block++) {
    for (const byte of sign(key, [table, number, block].flatMap(u32))) {
      if (faces.length === 6 && byte < 200) return { faces, spill: byte % 100 };
      if (faces.length < 6 && byte < 252) faces.push((byte % 6) + 1);
    }
  }
}

/** @param {Roll[]} rolls @param {Uint8Array} key @param {GameRecord} record */
async function firstWrong(rolls, key, record) {
  const { settings } = record;
  const sources = sourcesOf(record);
  const game = GAMES[settings.game];
  /** Each table's roll before this one. @type {Map<number, Roll>} */
  const latest = new Map();
  for (const [at, roll] of rolls.entries()) {
    if (at % AT_ONCE === 0) await new Promise((done) => setTimeout(done));
    const before = latest.get(roll.table);
    const { faces, spill } = draw(key, sources[at]);
    const dice = faces
      .slice(0, game.dice.count)
      .map((face, place) => (heldIn(roll).includes(place) ? before?.dice[place] : face));
    const fits = game.record.spillFits?.(roll, spill, settings) ?? true;
    const next = (before?.number ?? 0) + 1;
    const real = isEntered(roll) && "real_dice" in settings && settings.real_dice;
    if (roll.number !== next || (!real && (!fits || dice.join() !== roll.dice.join()))) return roll;
    latest.set(roll.table, roll);
  }
}
