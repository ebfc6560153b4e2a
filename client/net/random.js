/** Hex for a token, a salt or an id. Unlike `randomUUID`, this works on plain HTTP. */
export const randomHex = (bytes = 16) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
