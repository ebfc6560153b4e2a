import { PushMenu } from "../../push/controls.js";
import { SeasonButton } from "../../season/button.js";
import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { LanguagePicker } from "../../ui/language.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { abandon } from "../abandon.js";
import { ownPlayers } from "../game.js";
import { inherit } from "../host-banners.js";
import { linkName, PersonalLink } from "../personal-link.js";
import { SeedHash } from "../seed.js";

/** @import { Props } from "../game.js" */

/** @param {Props & {open(dialog: import("../bar.js").DialogName): void, close(): void}} props */
export function Menu({ room, state, open, close }) {
  const { phase, paused, locked, settings, inheritance } = state.room;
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
    !settings.local && ownPlayers(state).length > 0 && h(PushMenu, { room, state }),
    !settings.local && button(t("room.invite"), () => open("invite"), { icon: "link" }),
    room.game.Screen && button(t("room.screen"), () => open("screen"), { icon: "screen" }),
    h(SeasonButton, { room, state }),
    button(t("room.record"), () => open("record"), { icon: "shield" }),
    state.may.pause &&
      button(paused ? t("room.resume") : t("menu.pause"), pause, { icon: paused ? "play" : "pause" }),
    state.host &&
      !settings.local &&
      button(t(locked ? "menu.unlock" : "menu.lock"), () => room.send({ type: "lock", locked: !locked }), {
        icon: "lock",
      }),
    state.may.inherit &&
      !inheritance &&
      button(t("room.inherit"), async () => (await inherit(room)) && close(), { icon: "crown" }),
    state.host &&
      phase === "playing" &&
      button(t("menu.abandon"), async () => (await abandon(room)) && close(), { icon: "close" }),
    state.may.own_room && button(t("menu.delete"), destroy, { icon: "trash" }),
    // Folded away, since screens get shared.
    (state.host || ownPlayers(state).length > 0) &&
      h(
        "details",
        null,
        h("summary", { class: "summary" }, linkName(state)),
        h(PersonalLink, { room, state }),
      ),
    h(SeedHash, { state }),
  );
}
