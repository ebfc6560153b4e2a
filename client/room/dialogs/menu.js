import { confirm } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { LanguagePicker } from "../../ui/language.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { ownPlayers } from "../game.js";
import { CopyLink, useInvite } from "../invite.js";
import { SeedHash } from "../seed.js";

/** @import { Props } from "../game.js" */

/** @param {import("../../ui/icon.js").IconName} name @param {string} label @param {() => void} onClick */
const item = (name, label, onClick) => h("button", { class: "button", onClick }, h(Icon, { name }), label);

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
    !settings.local && item("link", t("room.invite"), () => open("invite")),
    item("shield", t("room.record"), () => open("record")),
    state.may.pause && item(paused ? "play" : "pause", paused ? t("room.resume") : t("menu.pause"), pause),
    state.host &&
      !settings.local &&
      item("lock", t(locked ? "menu.unlock" : "menu.lock"), () =>
        room.send({ type: "lock", locked: !locked }),
      ),
    state.host && item("trash", t("menu.delete"), destroy),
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
