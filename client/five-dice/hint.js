import { api } from "../net/api.js";
import { confirm } from "../ui/dialog.js";
import { useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/**
 * @import { Room } from "../net/room.js"
 * @import { Advice, FiveDiceTable } from "../protocol.js"
 * @typedef {{step: number, advice?: Advice}} Hint It has no advice while the coach thinks.
 */

/**
 * The hint for the roll on the table, if one was asked for, and the way to ask.
 * @param {Room} room @param {FiveDiceTable} table @returns {[Hint | null, () => Promise<void>]}
 */
export function useHint(room, { turn, cards, order }) {
  const [asked, setAsked] = useState(/** @type {Hint | null} */ (null));
  const hint = asked?.step === turn?.step ? asked : null;

  async function ask() {
    if (!turn || hint) return;
    const { step, player } = turn;
    const text = t(order.length === 1 ? "five_dice.noBest" : "five_dice.hintRoom");
    if (
      !cards[player].hinted &&
      !(await confirm({ title: t("five_dice.hintTitle"), text, yes: t("five_dice.hintConfirm") }))
    )
      return;
    setAsked({ step });
    try {
      const advice = await api(`rooms/${room.code}/hint`, { body: { step }, token: room.token });
      setAsked((latest) => (latest?.step === step ? { step, advice } : latest));
    } catch (error) {
      const { code, message } = /** @type {import("../net/refusal.js").Refused} */ (error);
      setAsked(null);
      if (code !== "stale") toast(message);
    }
  }

  return [hint, ask];
}
