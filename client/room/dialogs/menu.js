import "./menu.css";
import { PushMenu } from "../../push/controls.js";
import { SeasonButton } from "../../season/button.js";
import { button } from "../../ui/button.js";
import { Toggle } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { h, useState } from "../../ui/preact.js";
import { ReadingOptions } from "../../ui/reading.js";
import { ShakeToggle } from "../../ui/shake-toggle.js";
import { setSound, soundOn } from "../../ui/sound.js";
import { t } from "../../ui/words.js";
import { abandon } from "../abandon.js";
import { ownPlayers } from "../game.js";
import { inherit } from "../host-banners.js";
import { linkName, PersonalLink } from "../personal-link.js";
import { SeedHash } from "../seed.js";

/** @import { Props } from "../game.js" */

/** @param {Props & {open(dialog: import("../bar.js").DialogName): void, close(): void}} props */
export function Menu({ room, state, open, close }) {
  const { local } = state.room.settings;
  const seated = ownPlayers(state).length > 0;
  return h(
    "div",
    { class: "stack room-menu" },
    h(ReadingOptions, null),
    h(
      "div",
      { class: "columns menu-tiles" },
      button(t("room.rules"), () => open("rules"), { icon: "book" }),
      button(t("room.people"), () => open("people"), { icon: "people" }),
      !local && button(t("room.invite"), () => open("invite"), { icon: "link" }),
      h("a", { class: "button", href: "./" }, h(Icon, { name: "home" }), t("room.home")),
    ),
    h(SoundToggle, null),
    seated && h(ShakeToggle, null),
    !local && seated && h(PushMenu, { room, state }),
    room.game.Screen && button(t("room.screen"), () => open("screen"), { icon: "screen" }),
    h(SeasonButton, { room, state }),
    button(t("room.record"), () => open("record"), { icon: "shield" }),
    h(RoomControls, { room, state, close }),
    // Folded away, since screens get shared.
    (state.host || seated) &&
      h(
        "details",
        null,
        h("summary", { class: "summary" }, linkName(state)),
        h(PersonalLink, { room, state }),
      ),
    h(SeedHash, { state }),
  );
}

function SoundToggle() {
  const [checked, show] = useState(soundOn);
  const onChange = (/** @type {boolean} */ on) => {
    setSound(on);
    show(on);
  };
  return h(Toggle, { label: t("menu.sound"), checked, onChange });
}

/** What changes the room for all who are in it. @param {Props & {close(): void}} props */
function RoomControls({ room, state, close }) {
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
  const controls = [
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
  ];
  return (
    controls.some(Boolean) && h("section", { class: "stack" }, h("h3", null, t("menu.controls")), controls)
  );
}
