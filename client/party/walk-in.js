import { button } from "../ui/button.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** It comes under the form, which fills a small phone. @param {Element | null} element */
const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest" });

/**
 * For someone whom the guest list has not let in: why not, the offer to ask a host, and the wait for one.
 * @param {import("../room/game.js").Props & {problem: string, onAsk(): void}} props
 */
export function WalkIn({ room, state, problem, onAsk }) {
  const [request] = state.walk_ins;
  const [awaited, setAwaited] = useState(false);
  useEffect(() => setAwaited(Boolean(request)), [problem]);
  useEffect(() => void (request && setAwaited(true)), [request]);
  if (!request) {
    const text = awaited ? t("guests.declined") : problem;
    const again = button(t("guests.askHost"), onAsk);
    return (
      text &&
      h(
        "div",
        { class: "callout stack", key: text, ref: bringIntoView },
        h("p", { role: "alert" }, text),
        again,
      )
    );
  }
  const withdraw = async () => (await room.attempt({ type: "ask_in", name: null })) && setAwaited(false);
  const waiting = t(state.room.host_away ? "menu.claim_nobody" : "menu.claim_waiting");
  return [
    h("p", { role: "status" }, waiting, h("strong", { class: "pin" }, request.pin)),
    button(t("menu.claim_withdraw"), withdraw),
  ];
}
