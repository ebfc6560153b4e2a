import { useEffect, useState } from "../../ui/preact.js";

const PAGE_MS = 4500;

/** A count that rises by itself, for what a screen shows in turns. */
export function useTicks(ms = PAGE_MS) {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, []);
  return ticks;
}

/** A list that is too long for the screen, one even page at a time. @template T @param {readonly T[]} all @param {number} most */
export function usePage(all, most) {
  const pages = Math.max(1, Math.ceil(all.length / most));
  const [page, size] = [useTicks() % pages, Math.ceil(all.length / pages)];
  return { page, pages, size, items: all.slice(page * size, (page + 1) * size) };
}
