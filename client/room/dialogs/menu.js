import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { LanguagePicker } from "../../ui/language.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { ownPlayers } from "../game.js";
import { CopyLink, useInvite } from "../invite.js";
import { SeedHash } from "../seed.js";

/** @import { Props } from "../game.js" */

/** @param {Props & {open(dialog: import("../bar.js").DialogName): void, close(): void}} props */
export function Menu({ room, state, open, close }) {
  const { paused, locked, settings } = state.room;
  const pause = () => {
    room.send({ type: "pause", paused: !paused });
    close();
  };
  const destroy = async () => {
    const sure = await confirm({
      title: t("menu.delete"),
      text: t("menu.delete_text"),
      yes: t("menu.delete"),
      danger: true,
    });
    if (sure) room.send({ type: "delete" });
  };
  return h(
    "div",
    { class: "stack room-menu" },
    h(LanguagePicker, null),
    !settings.local && button(t("room.invite"), () => open("invite"), { icon: "link" }),
    button(t("room.record"), () => open("record"), { icon: "shield" }),
    state.may.pause &&
      button(paused ? t("room.resume") : t("menu.pause"), pause, { icon: paused ? "play" : "pause" }),
    state.host &&
      !settings.local &&
      button(t(locked ? "menu.unlock" : "menu.lock"), () => room.send({ type: "lock", locked: !locked }), {
        icon: "lock",
      }),
    state.host && button(t("menu.delete"), destroy, { icon: "trash" }),
    (state.host || ownPlayers(state).length > 0) && h(PersonalLink, { room, state }),
    h(SeedHash, { state }),
  );
}

/** Folded away, since screens get shared. @param {Props} props */
function PersonalLink({ room, state }) {
  const invite = useInvite(room);
  const label = t(state.host ? "menu.recovery_link" : "menu.personal_link");
  return h(
    "details",
    null,
    h("summary", { class: "summary" }, label),
    h(
      "div",
      { class: "stack" },
      h("p", { class: "muted" }, t(state.host ? "menu.recovery_text" : "menu.personal_text")),
      invite && h(CopyLink, { label, url: `${invite.url}#token=${room.token}` }),
    ),
  );
}
