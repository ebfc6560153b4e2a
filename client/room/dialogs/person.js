import { MAX_TYPED_NAME } from "../../constants.js";
import { button } from "../../ui/button.js";
import { confirm, Dialog } from "../../ui/dialog.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { ownPlayers } from "../game.js";

/** @import { Player, ToServer } from "../../protocol.js" */
/** @import { ComponentChildren } from "../../ui/preact.js" */

/**
 * What one may do about a person: oneself or, as host, anybody.
 * @param {import("../game.js").Props & {player: Player, onClose(): void, children?: ComponentChildren}} props
 */
export function PersonDialog({ room, state, player, onClose, children }) {
  const { id, name } = player;
  const { turn, phase, settings, party } = state.room;
  const [typed, setTyped] = useState(name);
  const own = ownPlayers(state).some((mine) => mine.id === id);
  const guest = state.host && !own && !player.hosted && !player.bot;
  const send = (/** @type {ToServer} */ command) => {
    room.send(command);
    onClose();
  };
  /** @type {(title: string, command: ToServer, text?: string) => ComponentChildren} */
  const action = (title, command, text) => {
    const onClick = async () =>
      (!text || (await confirm({ title, text, yes: title, danger: true }))) && send(command);
    return button(title, onClick);
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send({ type: "rename", player: id, name: typed });
  };
  const parting = [
    own ? t("menu.leave_text") : t(guest ? "menu.remove_text" : "menu.unseat_text", { name }),
    phase === "playing" && !player.benched && t("menu.bot_inherits"),
    phase === "playing" && !player.benched && room.game.leaveWarning?.(),
  ];

  return h(
    Dialog,
    { title: name, onClose },
    h(
      "div",
      { class: "stack" },
      h(
        "form",
        { class: "entry", onSubmit },
        h("input", {
          "aria-label": t("menu.name"),
          value: typed,
          maxLength: MAX_TYPED_NAME,
          onInput: (event) => setTyped(event.currentTarget.value),
        }),
        h("button", { class: "button" }, t("menu.rename")),
      ),
      children,
      guest &&
        turn?.player === id &&
        !player.idle &&
        action(t("room.nudge"), { type: "nudge", step: turn.step }),
      guest &&
        action(t(player.muted ? "menu.unmute" : "menu.mute"), {
          type: "mute",
          player: id,
          muted: !player.muted,
        }),
      guest &&
        action(t(player.host ? "menu.unshare_host" : "menu.share_host"), {
          type: "appoint",
          player: id,
          host: !player.host,
        }),
      guest &&
        action(
          t("menu.pass_host"),
          { type: "appoint", player: id, resign: true },
          t("menu.pass_host_text", { name }),
        ),
      !settings.local &&
        !player.bot &&
        action(
          t(own ? "menu.leave" : "menu.remove"),
          { type: "remove", player: id },
          parting.filter(Boolean).join(" "),
        ),
      party && h("p", { class: "muted" }, t("menu.seat_number_is", { id })),
    ),
  );
}
