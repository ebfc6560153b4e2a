// What a browser refuses to keep lasts until the page closes.
const memory = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  if (memory.has(key)) return memory.get(key) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets the key. Returns whether it will outlast the page. @param {string} key @param {unknown} value */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    memory.delete(key);
    return true;
  } catch {
    memory.set(key, value);
    return false;
  }
}
