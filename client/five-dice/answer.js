import { api } from "../net/api.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "./words.js";

/** @template T @typedef {{value?: T, error?: Error, retry(): void}} Answer */

/** What the server says at `path`, once it has. @param {string} path @returns {Answer<any>} */
export function useAnswer(path) {
  const [attempt, setAttempt] = useState(0);
  const [reply, setReply] = useState(/** @type {{path?: string, value?: unknown, error?: Error}} */ ({}));
  useEffect(() => {
    let wanted = true;
    api(path).then(
      (value) => wanted && setReply({ path, value }),
      (error) => wanted && setReply({ path, error }),
    );
    return () => {
      wanted = false;
    };
  }, [path, attempt]);

  function retry() {
    setReply({});
    setAttempt(attempt + 1);
  }
  return reply.path === path ? { ...reply, retry } : { retry };
}

/** Stands in for an answer that has not come. @param {{answer: Answer<unknown>, text: string}} props */
export function Waiting({ answer: { error, retry }, text }) {
  return h(
    "p",
    { class: "row", role: "status" },
    error ? [error.message, h("button", { class: "button small", onClick: retry }, t("retry"))] : text,
  );
}
