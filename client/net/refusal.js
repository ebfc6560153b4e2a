import { language, t } from "../ui/words.js";

/** @typedef {import("../protocol.js").Code | "offline"} Code */

// For these, only the server's own message names the cause. A sheet's is in our language already.
const DETAILED = ["illegal", "bad_settings", "bad_sheet", "cannot_move", "too_few_players", "too_large"];

/** A no from the server, with a message in this device's language. */
export class Refused extends Error {
  /** @param {{code: Code, message?: string}} refusal */
  constructor({ code, message }) {
    if (!message || !DETAILED.includes(code)) super(t(`refusal.${code}`));
    else super(language === "en" || code === "bad_sheet" ? message : `${t(`refusal.${code}`)}（${message}）`);
    this.code = code;
  }
}
