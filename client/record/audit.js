// The derivation in docs/fair-dice.md, once more, so that a browser need not take the server's word.

import { GAMES } from "../manifest.js";

/** @import { GameRecord, RollEntry, ThrowEntry } from "../protocol.js" */
/** @typedef {RollEntry | ThrowEntry} Roll */
/** @typedef {Partial<import("../net/kept.js").Seal>} Kept What this browser saw and sent before the game. */
/** @typedef {"passed" | "failed" | "unknown"} Outcome */
/** @typedef {{seed: Outcome, salt: Outcome, dice: Outcome, count: number, wrong?: Roll}} Audit */

const AT_ONCE = 500; // rolls between two chances for the page to draw

/** @param {GameRecord} record @returns {Roll[]} */
export const rollsOf = (record) => record.entries.filter((entry) => "dice" in entry);

/** The places of the dice that were not rolled again. @param {Roll} roll */
export const heldIn = (roll) => ("held" in roll ? roll.held : []);

/** Needs `crypto.subtle`. @param {GameRecord} record @param {Kept} kept @returns {Promise<Audit>} */
export async function audit(record, { hash, salt }) {
  const seed = Uint8Array.from(record.seed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", seed));
  const sealed = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const salts = record.salts.map((text) => [...new TextEncoder().encode(text)]);
  const mixed = await (await signer(seed))(salts.flatMap((bytes) => [...u32(bytes.length), ...bytes]));
  const rolls = rollsOf(record);
  const wrong = await firstWrong(rolls, await signer(mixed), record.settings);
  return {
    seed: sealed === record.seed_hash ? outcome(hash, hash === sealed) : "failed",
    salt: outcome(salt, record.salts.includes(salt ?? "")),
    dice: wrong ? "failed" : "passed",
    count: rolls.length,
    wrong,
  };
}

/** @param {string | null | undefined} kept @param {boolean} agrees @returns {Outcome} */
const outcome = (kept, agrees) => (!kept ? "unknown" : agrees ? "passed" : "failed");

/** @param {number} n */
const u32 = (n) => [24, 16, 8, 0].map((shift) => (n >>> shift) & 255);

/** @typedef {Awaited<ReturnType<typeof signer>>} Signer */
/** @param {Uint8Array<ArrayBuffer>} secret */
async function signer(secret) {
  const key = await crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  return async (/** @type {number[]} */ message) =>
    new Uint8Array(await crypto.subtle.sign("HMAC", key, Uint8Array.from(message)));
}

/** @param {Signer} sign @param {Roll} roll */
async function draw(sign, { table, number }) {
  const faces = [];
  for (let block = 0; ; block++) {
    for (const byte of await sign([table, number, block].flatMap(u32))) {
      if (faces.length === 6 && byte < 200) return { faces, spill: byte % 100 };
      if (faces.length < 6 && byte < 252) faces.push((byte % 6) + 1);
    }
  }
}

/** @param {Roll[]} rolls @param {Signer} sign @param {GameRecord["settings"]} settings */
async function firstWrong(rolls, sign, settings) {
  const game = GAMES[settings.game];
  /** Each table's roll before this one. @type {Map<number, Roll>} */
  const latest = new Map();
  for (let from = 0; from < rolls.length; from += AT_ONCE) {
    const batch = rolls.slice(from, from + AT_ONCE);
    const draws = await Promise.all(batch.map((roll) => draw(sign, roll)));
    for (const [at, roll] of batch.entries()) {
      const before = latest.get(roll.table);
      const { faces, spill } = draws[at];
      const dice = faces
        .slice(0, game.dice.count)
        .map((face, place) => (heldIn(roll).includes(place) ? before?.dice[place] : face));
      const fits = game.record.spillFits?.(roll, spill, settings) ?? true;
      const next = (before?.number ?? 0) + 1;
      if (roll.number !== next || !fits || dice.join() !== roll.dice.join()) return roll;
      latest.set(roll.table, roll);
    }
  }
}
