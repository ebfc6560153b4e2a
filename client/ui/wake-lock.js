import { useEffect } from "./preact.js";

/** Keep the screen on, where the browser offers that. Hiding the page lets go of it. @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    const request = () => navigator.wakeLock?.request().catch(() => null);
    let lock = request();
    const renew = () => {
      if (!document.hidden) lock = request();
    };
    document.addEventListener("visibilitychange", renew);
    return () => {
      document.removeEventListener("visibilitychange", renew);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
