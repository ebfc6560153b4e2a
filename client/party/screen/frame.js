import { Fit } from "../../ui/fit.js";
import { IconButton } from "../../ui/icon.js";
import { Picture } from "../../ui/picture.js";
import { h } from "../../ui/preact.js";
import { useWakeLock } from "../../ui/wake-lock.js";
import { t } from "../../ui/words.js";
import { Backdrop } from "../view.js";
import "./screen.css";
import "./scenes.css";

/** @import { ComponentChildren } from "../../ui/preact.js" */

/** @param {import("../../protocol.js").View} view */
export const titleOf = ({ settings, party }) =>
  settings.title || t(party ? "screen.title" : `ui.${settings.game}`);

/**
 * What every scene stands in: the sky, the logo and the title.
 * @param {import("../../room/game.js").Props & {scene: string, status?: ComponentChildren, foot?: ComponentChildren, children?: ComponentChildren}} props
 */
export function ScreenFrame({ room, state, scene, status, foot, children }) {
  useWakeLock(true); // nobody touches a projector's laptop
  const { paused, rehearsal } = state.room;
  const flag = rehearsal && h("p", { class: "party-flag" }, t("room.rehearsal"));
  return h(
    "main",
    { class: "party-screen", "data-scene": scene },
    h(Backdrop, { room, bare: scene !== "lobby" }),
    scene !== "lobby" &&
      h(
        "header",
        null,
        h(Picture, { slot: "logo", large: true }),
        h(Fit, { class: "title" }, h("h1", null, h("bdi", null, titleOf(state.room))), flag),
        paused && scene !== "break" && h("p", { class: "party-flag", role: "status" }, t("screen.paused")),
        status,
      ),
    h("div", { class: "party-scene", key: scene }, children),
    foot,
    document.fullscreenEnabled &&
      h(IconButton, { name: "screen", label: t("screen.fullScreen"), onClick: toggleFullScreen }),
  );
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
