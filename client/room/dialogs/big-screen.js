import { Icon } from "../../ui/icon.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { CopyLink, useInvite } from "../invite.js";
import { LookPanel } from "../look-panel.js";

/** How to put the room on a television, and for a host, how it looks there. @param {import("../game.js").Props} props */
export default function BigScreen({ room, state }) {
  const invite = useInvite(room);
  return h(
    "div",
    { class: "stack" },
    h("p", null, t("look.aboutScreen")),
    invite && h(CopyLink, { url: `${invite.url}/screen`, label: t("room.screen") }),
    h(
      "a",
      { class: "button primary", href: `r/${room.code}/screen`, target: "_blank" },
      h(Icon, { name: "screen" }),
      t("look.openScreen"),
    ),
    state.host && h(LookPanel, { room, state }),
  );
}
