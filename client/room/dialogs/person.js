import { MAX_TYPED_NAME } from "../../constants.js";
import { button } from "../../ui/button.js";
import { confirm, Dialog } from "../../ui/dialog.js";
import { nameList } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { hasRealDice, isCrowd, isOwn, sharersOf } from "../game.js";
import { DeviceSelect } from "../lineup/device.js";

/** @import { Player, ToServer } from "../../protocol.js" */
/** @import { ComponentChildren } from "../../ui/preact.js" */

/**
 * What one may do about a person: oneself or, as host, anybody.
 * @param {import("../game.js").Props & {player: Player, onClose(): void, children?: ComponentChildren}} props
 */
export function PersonDialog({ room, state, player, onClose, children }) {
  const { id, name, captain } = player;
  const { turn, phase, settings } = state.room;
  const [typed, setTyped] = useState(name);
  const own = isOwn(state, player);
  const guest = state.host && !own && !player.hosted && !player.bot;
  const appointable = guest && state.may.own_room;
  // An acting host can free the seat of the room's own, but not put them out.
  const removable = guest && (state.may.own_room || !player.host || player.acting);
  // At one bowl a host keeps score already. At a party, a captain is what gives a table its real bowl.
  const mayCaptain =
    hasRealDice(state.room) && (guest || (state.host && own && (captain || !!state.room.party)));
  const sharers = removable ? sharersOf(state, id) : [];
  const atOneTable = !state.room.party && !state.room.board && !settings.local;
  const lendable = atOneTable && state.host && !player.bot;
  const restricted = !state.host && (player.muted || player.name_fixed);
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
  const onSubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (typed === name || (await room.attempt({ type: "rename", player: id, name: typed }))) onClose();
  };
  /** @type {(title: string, text: string, only?: boolean) => ComponentChildren} */
  const removal = (title, text, only) => {
    const inPlay = phase === "playing" && !player.benched;
    const all = [text, inPlay && t("menu.bot_inherits"), inPlay && room.game.leaveWarning?.()];
    return action(title, { type: "remove", player: id, only }, all.filter(Boolean).join(" "));
  };
  const removals = () => {
    if (own) return removal(t("menu.leave"), t("menu.leave_text"));
    if (!sharers.length)
      return removal(t("menu.remove"), t(removable ? "menu.remove_text" : "menu.unseat_text", { name }));
    return [
      h("p", { class: "muted" }, t.parts("menu.shares", { name, names: nameList(sharers) })),
      removal(t("menu.remove_all"), t("menu.remove_all_text", { names: nameList([player, ...sharers]) })),
      removal(t("menu.remove_only"), t("menu.remove_only_text", { name }), true),
    ];
  };

  return h(
    Dialog,
    { title: name, onClose },
    h(
      "div",
      { class: "stack" },
      restricted
        ? h("p", { class: "muted" }, t("refusal.name_fixed"))
        : h(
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
      guest &&
        player.name_fixed &&
        action(t("menu.free_name"), { type: "rename", player: id, name, fix: false }),
      children,
      mayCaptain && [
        action(t(captain ? "menu.unmake_captain" : "menu.make_captain"), {
          type: "captain",
          player: id,
          captain: !captain,
        }),
        !captain && h("p", { class: "muted" }, t("menu.about_captain")),
      ],
      lendable && h(DeviceSelect, { room, state, player }),
      lendable &&
        !player.hosted &&
        action(t("lineup.free"), { type: "set_device", player: id, device: "own" }),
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
      appointable &&
        action(t(player.host ? "menu.unshare_host" : "menu.share_host"), {
          type: "appoint",
          player: id,
          host: !player.host,
        }),
      appointable &&
        action(
          t("menu.pass_host"),
          { type: "appoint", player: id, resign: true },
          t("menu.pass_host_text", { name }),
        ),
      !settings.local && !player.bot && removals(),
      isCrowd(state.room) && h("p", { class: "muted" }, t("menu.seat_number_is", { id })),
    ),
  );
}
