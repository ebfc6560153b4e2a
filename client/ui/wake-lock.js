import { useEffect } from "./preact.js";

// Hiding the page releases the lock, and Safari grants a first one only just after a tap or a key.
const CHANCES = ["visibilitychange", "click", "keyup"];

/** Keep the screen on, where the browser offers that. @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    /** @type {WakeLockSentinel | undefined} */
    let lock;
    let ended = false;
    const held = () => lock && !lock.released;
    const request = async () => {
      if (held() || document.hidden) return;
      const granted = await navigator.wakeLock?.request("screen").catch(() => undefined);
      if (ended || held()) granted?.release();
      else lock = granted;
    };
    request();
    for (const chance of CHANCES) document.addEventListener(chance, request, true);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, request, true);
      ended = true;
      lock?.release();
    };
  }, [wanted]);
}
