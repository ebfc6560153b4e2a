import { keep, kept } from "./kept.js";
import { randomHex } from "./random.js";

/**
 * @typedef {object} Identity
 * @property {string} token
 * @property {boolean} [fresh] The token is new, so it holds no seat.
 * @property {string} [offered] A personal link's token, which would cost this browser the seat that it has.
 */

/** Who this browser is in a room, which a personal link may change. @param {string} code @returns {Identity} */
export function identify(code) {
  const given = location.hash.match(/^#token=([\w-]{8,200})$/)?.[1];
  const { token: own = history.state?.token, member } = kept(code);
  const offered = member && given !== own ? given : undefined;
  const known = (!offered && given) || own;
  const token = known || randomHex();
  keepToken(code, token);
  return { token, offered, fresh: !known };
}

/** @param {string} code @param {string} token */
export function keepToken(code, token) {
  keep(code, { token });
  const other = location.hash.startsWith("#token=") ? "" : location.hash;
  // The history entry carries it through a reload when storage is blocked.
  history.replaceState({ ...history.state, token }, "", location.pathname + location.search + other);
}
