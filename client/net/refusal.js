import { figure, hasText, t } from "../ui/words.js";

/** @import { Refusal } from "../protocol.js" */
/** @typedef {Refusal["code"] | "offline"} Code */

/** A no from the server, worded in this device's language. The server's own message is English, and for programs. */
export class Refused extends Error {
  /** @param {{code: Code} & Partial<Pick<Refusal, "reason" | "params">>} refusal */
  constructor({ code, reason, params = {} }) {
    const shown = Object.entries(params).map(([name, value]) => [
      name,
      typeof value === "number" ? figure(value) : value,
    ]);
    const key = `refusal.${reason}`;
    super(t(hasText(key) ? key : `refusal.${code}`, Object.fromEntries(shown)));
    this.code = code;
    this.reason = reason;
    this.params = params;
  }
}
