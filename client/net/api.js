import { nameBots } from "./bot-names.js";
import { Refused } from "./refusal.js";

/** @typedef {{method?: string, body?: unknown, token?: string, signal?: AbortSignal}} Options */

/** @param {string} path @param {Options} options */
async function request(path, { body, method = body === undefined ? "GET" : "POST", token, signal }) {
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch((error) => {
    throw signal?.aborted ? error : new Refused({ code: "offline" });
  });
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const code = response.status === 413 ? "too_large" : "offline";
  throw new Refused(await response.json().catch(() => ({ code })));
}

/**
 * JSON from a path under `api/`. A body goes as JSON, or as its bytes if it is a Blob. Throws `Refused`.
 * @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export const api = async (path, options = {}) => nameBots(await (await request(path, options)).json());

/** Save a reply as a file. Throws `Refused`. @param {string} path @param {string} filename @param {Options} [options] */
export async function download(path, filename, options = {}) {
  const href = URL.createObjectURL(await (await request(path, options)).blob());
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
