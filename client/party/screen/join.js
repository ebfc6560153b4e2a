import { useInvite } from "../../room/invite.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** @import { Room } from "../../net/room.js" */

/** A link as someone would type it. @param {string} url */
export const typed = (url) => url.replace(/^https?:\/\//, "");

/** For latecomers. @param {{room: Room}} props */
export function JoinLine({ room }) {
  const invite = useInvite(room);
  if (!invite?.qr) return null;
  return h("p", { class: "party-late" }, t("screen.late"), " ", h("strong", null, typed(invite.url)));
}
