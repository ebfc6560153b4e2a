import { useEffect, useState } from "./preact.js";
import { load, save } from "./storage.js";

/**
 * State that outlasts a reload, and is the same in every component and tab. Setting null forgets it.
 * @template T @param {string} key @param {T} fallback @returns {[T, (value: T | null) => void]}
 */
export function useStored(key, fallback) {
  const [value, setValue] = useState(() => load(key, /** @type {T | null} */ (null)));
  useEffect(() => {
    const follow = (/** @type {StorageEvent} */ event) => event.key === key && setValue(load(key, null));
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [key]);
  const store = (/** @type {T | null} */ next) => {
    save(key, next);
    dispatchEvent(new StorageEvent("storage", { key })); // the browser tells only the other tabs
  };
  return [value ?? fallback, store];
}
