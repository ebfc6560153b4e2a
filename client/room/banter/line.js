import { Avatar } from "../../ui/avatar.js";
import { playerOf } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Reaction, reactionOf } from "./reactions.js";

/** @import { Said, View } from "../../protocol.js" */

/** @param {Said} said */
export const keyOf = ({ player, id }) => `${player} ${id}`;

/** @param {Said} said */
export const senderOf = ({ name }) => name || t("chat.host");

/** @param {{view: View, said: Said, own?: boolean}} props */
export function Line({ view, said, own }) {
  const reaction = reactionOf(said);
  const id = said.player;
  return h(
    "p",
    { class: own ? "said own" : "said" },
    id !== null && h(Avatar, { player: playerOf(view, id) ?? { id }, absent: false }),
    h(
      "span",
      null,
      h("b", null, h("bdi", null, senderOf(said))),
      " ",
      reaction ? h(Reaction, { name: reaction }) : h("bdi", null, said.text),
    ),
  );
}
