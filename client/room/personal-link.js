import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { CopyLink, useInvite } from "./invite.js";

/** @import { Props } from "./game.js" */

/** @param {Props["state"]} state */
export const linkName = ({ may }) => t(may.own_room ? "menu.recovery_link" : "menu.personal_link");

/** The link that gives another browser this one's seats and role. @param {Props} props */
export function PersonalLink({ room, state }) {
  const invite = useInvite(room);
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "muted" }, t(state.may.own_room ? "menu.recovery_text" : "menu.personal_text")),
    invite && h(CopyLink, { label: linkName(state), url: `${invite.url}#token=${room.token}` }),
  );
}
