import { button } from "../../ui/button.js";
import { submitting } from "../../ui/form.js";
import { h, useEffect, useRef } from "../../ui/preact.js";
import { toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";

/** Ask the host for a seat whose token is lost. @param {import("../game.js").Props & {onCancel(): void}} props */
export function Claim({ room, state, onCancel }) {
  const view = state.room;
  const pin = state.host ? undefined : state.claims[0]?.pin;
  const waited = useRef(false);
  useEffect(() => {
    if (waited.current && !pin) toast(t("menu.claim_declined"));
    waited.current = Boolean(pin);
  }, [pin]);
  const claim = (/** @type {number} */ player) => room.send({ type: "claim", player });
  const onSubmit = submitting("seat", (seat) => claim(Number(seat)));

  const choices = () => {
    if (pin) return h("p", { role: "status" }, t("menu.claim_waiting"), h("strong", { class: "pin" }, pin));
    // A party's guests are not listed to strangers.
    if (view.party) {
      const field = {
        name: "seat",
        type: "number",
        min: 1,
        required: true,
        "aria-label": t("menu.seat_number"),
        placeholder: t("menu.seat_number"),
      };
      return [
        h("p", null, t("menu.claim_by_number")),
        h(
          "form",
          { class: "entry", onSubmit },
          h("input", field),
          h("button", { class: "button" }, t("menu.claim")),
        ),
      ];
    }
    const people = [...view.players, ...view.bench].filter(({ bot }) => !bot);
    return [
      h("p", null, t("menu.claim_which")),
      people.map(({ id, name }) => button(h("span", null, t.parts("menu.i_am", { name })), () => claim(id))),
    ];
  };
  return [choices(), h("p", { class: "muted" }, t("menu.claim_or_link")), button(t("menu.back"), onCancel)];
}
