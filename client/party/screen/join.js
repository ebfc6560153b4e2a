import { typed, useInvite } from "../../room/invite.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** @import { Room } from "../../net/room.js" */

/** For latecomers. @param {{room: Room}} props */
export function JoinLine({ room }) {
  const invite = useInvite(room);
  if (!invite?.qr) return null;
  return h("p", { class: "party-late" }, t("screen.late"), " ", h("strong", null, typed(invite.url)));
}
