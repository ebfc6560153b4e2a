import { useInvite } from "../../room/invite.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { HeadCount } from "../lobby.js";
import { partsOf, viewOf } from "../view.js";

/**
 * @import { Room } from "../../net/room.js"
 * @import { Props } from "../../room/game.js"
 */

/** A link as someone would type it. @param {string} url */
export const typed = (url) => url.replace(/^https?:\/\//, "");

/** Before the start: how to join, and how many have. @param {Props} props */
export function Welcome({ room, state }) {
  const { party, locked } = viewOf(state);
  const invite = useInvite(room);
  const join = () => {
    if (locked) return h("h2", null, t("screen.locked"));
    if (!invite?.qr) return invite && h("p", null, t("screen.localOnly"));
    return [
      h("h2", null, t("screen.scan")),
      h("img", { src: invite.qr, alt: t("screen.scan") }),
      h("p", null, typed(invite.url)),
    ];
  };
  return [
    h(
      "div",
      { class: "party-greeting" },
      h("h2", null, t("screen.title")),
      h("div", null, h(partsOf(room).Emblem, null)),
      h(HeadCount, { count: party.guests }),
    ),
    h(
      "section",
      { class: "lacquer party-join" },
      join(),
      !locked && h("p", null, t("room.code"), " ", h("strong", null, room.code)),
    ),
  ];
}

/** For latecomers. @param {{room: Room}} props */
export function JoinLine({ room }) {
  const invite = useInvite(room);
  if (!invite?.qr) return null;
  return h("p", { class: "party-late" }, t("screen.late"), " ", h("strong", null, typed(invite.url)));
}
