import { nameBots } from "./bot-names.js";
import { Refused } from "./refusal.js";

/** @typedef {{method?: string, body?: unknown, token?: string, signal?: AbortSignal}} Options */

/**
 * JSON from a path under `api/`. A body goes as JSON, or as its bytes if it is a Blob. Throws `Refused`.
 * @param {string} path @param {Options} [options] @returns {Promise<any>}
 */
export async function api(path, { body, method = body === undefined ? "GET" : "POST", token, signal } = {}) {
  const offline = (/** @type {unknown} */ error) => {
    throw signal?.aborted ? error : new Refused({ code: "offline" });
  };
  const response = await fetch(`api/${path}`, {
    method,
    signal,
    headers: token ? { Authorization: `Bearer ${encodeURIComponent(token)}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(offline);
  // A reply may be cut short, or be a Wi-Fi's sign-in page.
  if (response.ok) return response.json().then(nameBots, offline);
  // A proxy's own error page is not JSON.
  const code = response.status === 413 ? "too_large" : "offline";
  throw new Refused(await response.json().catch(() => ({ code })));
}

/** Save a reply as the file that it names. In-app browsers drop a `blob:` link, so this is a plain one. @param {string} path */
export const download = (path) =>
  Object.assign(document.createElement("a"), { href: `api/${path}`, download: "" }).click();
