import { api } from "../net/api.js";
import { useEffect, useState } from "../ui/preact.js";

/**
 * The server's reply to a question, asked again whenever it changes. The last reply stays until there is another.
 * @param {string} path
 * @param {{ body?: unknown, token?: string }} [options]
 * @returns {{ reply?: any, error?: string, again(): void }}
 */
export function useReply(path, options = {}) {
  const [outcome, setOutcome] = useState(/** @type {{ reply?: unknown, error?: string }} */ ({}));
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const asking = new AbortController();
    api(path, { ...options, signal: asking.signal }).then(
      (reply) => asking.signal.aborted || setOutcome({ reply }),
      (error) => asking.signal.aborted || setOutcome(({ reply }) => ({ reply, error: error.message })),
    );
    return () => asking.abort();
  }, [path, JSON.stringify(options), attempt]);
  return { ...outcome, again: () => setAttempt((count) => count + 1) };
}
