import "./roster.css";
import { Avatar } from "../ui/avatar.js";
import { IconButton } from "../ui/icon.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { tagsOf, usePersonDialog } from "./person.js";

/** @import { Player } from "../protocol.js" */

/** People, each with how they stand and what can be done about them. @param {import("./game.js").Props & {players: Player[]}} props */
export function Roster({ room, state, players }) {
  const { opener, dialog } = usePersonDialog({ room, state });
  const row = (/** @type {Player} */ player) => {
    const { id, name } = player;
    const onClick = opener(player);
    return h(
      "li",
      { key: id },
      h(Avatar, { player }),
      h("span", { class: "who" }, h("bdi", null, name), h("small", null, tagsOf(state, player))),
      onClick && h(IconButton, { name: "edit", label: t("room.manage", { name }), onClick }),
    );
  };
  return [h("ul", { class: "roster" }, players.map(row)), dialog];
}
