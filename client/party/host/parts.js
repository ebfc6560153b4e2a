import { useInvite } from "../../room/invite.js";
import { button } from "../../ui/button.js";
import { copy } from "../../ui/clipboard.js";
import { Icon, IconButton } from "../../ui/icon.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import "./host.css";

/**
 * @import { Room } from "../../net/room.js"
 * @import { Props } from "../../room/game.js"
 * @import { IconName } from "../../ui/icon.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 */

/** @param {{title: string, children?: ComponentChildren}} props */
export function Panel({ title, children }) {
  return h("section", { class: "panel stack" }, h("h2", null, title), children);
}

/** @param {Props} props */
export function LockButton({ room, state }) {
  const locked = !state.room.locked;
  const onClick = () => room.send({ type: "lock", locked });
  return button(t(locked ? "host.lock" : "host.unlock"), onClick, { icon: "lock" });
}

/** The big screen, the table cards and the prize desk, each in a tab of its own. @param {{room: Room}} props */
export function DisplayLinks({ room }) {
  const invite = useInvite(room);
  /** @param {"screen" | "cards" | "desk"} page @param {IconName} icon */
  const link = (page, icon) =>
    h(
      "a",
      { href: `r/${room.code}/${page}`, target: "_blank" },
      h(Icon, { name: icon }),
      h("span", null, h("strong", null, t(`host.${page}`)), h("small", null, t(`host.about_${page}`))),
    );
  const copyScreen = () => copy(`${invite?.url}/screen`);
  return h(
    "ul",
    { class: "party-links" },
    h(
      "li",
      null,
      link("screen", "screen"),
      h(IconButton, { name: "copy", label: t("host.copyScreen"), disabled: !invite, onClick: copyScreen }),
    ),
    h("li", null, link("cards", "print")),
    room.game.hasRealPrizes?.(room.state.room.settings) && h("li", null, link("desk", "gift")),
  );
}
