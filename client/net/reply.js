import { useEffect, useState } from "../ui/preact.js";
import { api } from "./api.js";

/** @template T @typedef {{ reply?: T, error?: string, again(): void }} Reply */

/**
 * The server's reply to a question, asked again whenever it changes. The last reply stays until there is another.
 * @param {string | null} path Null asks nothing.
 * @param {{ body?: unknown, token?: string }} [options]
 * @returns {Reply<any> & { pending: boolean, code?: string }}
 */
export function useReply(path, options = {}) {
  const [outcome, setOutcome] = useState(
    /** @type {{ to?: string, reply?: unknown, error?: string, code?: string }} */ ({}),
  );
  const [attempt, setAttempt] = useState(0);
  const question = JSON.stringify([path, options, attempt]);
  useEffect(() => {
    if (path === null) return;
    const asking = new AbortController();
    api(path, { ...options, signal: asking.signal }).then(
      (reply) => asking.signal.aborted || setOutcome({ to: question, reply }),
      (error) =>
        asking.signal.aborted ||
        setOutcome(({ reply }) => ({ to: question, reply, error: error.message, code: error.code })),
    );
    return () => asking.abort();
  }, [question]);
  const { to, reply, error, code } = outcome;
  return { reply, error, code, pending: to !== question, again: () => setAttempt((count) => count + 1) };
}

/** For where an earlier question's reply would mislead. @param {string} path @returns {Reply<any>} */
export function useFreshReply(path) {
  const { reply, error, pending, again } = useReply(path);
  if (pending) return { again };
  return error ? { error, again } : { reply, again };
}
