import { button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { submitting } from "../../ui/form.js";
import { h, useEffect, useRef } from "../../ui/preact.js";
import { toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { isCrowd, peopleOf } from "../game.js";

/** Asked of someone who gives the name of a seat that is taken. @param {{name: string, onYes(): void, onNo(): void, onClose(): void}} props */
export function Namesake({ name, onYes, onNo, onClose }) {
  return h(
    Dialog,
    { title: t("menu.namesake"), onClose },
    h(
      "div",
      { class: "stack" },
      h("p", null, t.parts("refusal.namesake", { name })),
      button(t("menu.namesake_yes"), onYes, { kind: "primary" }),
      button(t("menu.namesake_no"), onNo),
    ),
  );
}

/** Who has been asked. @param {import("../../protocol.js").View} view */
function waitingText(view) {
  if (!view.host_away) return t("menu.claim_waiting");
  const players = !isCrowd(view) && peopleOf(view).some(({ away, hosted }) => !away && !hosted);
  return t(players ? "menu.claim_players" : "menu.claim_nobody");
}

/** Ask whoever is in charge for a seat whose token is lost. @param {import("../game.js").Props & {onCancel(): void}} props */
export function Claim({ room, state, onCancel }) {
  const view = state.room;
  const pin = state.host ? undefined : state.claims[0]?.pin;
  const waited = useRef(false);
  useEffect(() => {
    if (waited.current && !pin) {
      toast(t(view.host_away ? "menu.claim_refused" : "menu.claim_declined"));
      if (view.party?.guest_list) onCancel(); // they asked by name, and have no seat number to try
    }
    waited.current = Boolean(pin);
  }, [pin]);
  const claim = (/** @type {number} */ player) => room.send({ type: "claim", player });
  const withdraw = () => {
    room.send({ type: "claim", player: state.claims[0].player, withdraw: true });
    onCancel();
  };
  const onSubmit = submitting("seat", (seat) => claim(Number(seat)));

  const choices = () => {
    if (pin) return h("p", { role: "status" }, waitingText(view), h("strong", { class: "pin" }, pin));
    // A crowd's guests are not listed to strangers.
    if (isCrowd(view)) {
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
    return [
      h("p", null, t("menu.claim_which")),
      peopleOf(view).map(({ id, name }) =>
        button(h("span", null, t.parts("menu.i_am", { name })), () => claim(id)),
      ),
    ];
  };
  return [
    choices(),
    h("p", { class: "muted" }, t("menu.claim_or_link")),
    pin ? button(t("menu.claim_withdraw"), withdraw) : button(t("menu.back"), onCancel),
  ];
}
