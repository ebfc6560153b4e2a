import { Avatar } from "../ui/avatar.js";
import { Icon, IconButton } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { nameList, playerOf } from "../ui/name.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { peopleOf, sharersOf } from "./game.js";

/** @import { Player } from "../protocol.js" */
/** @import { Props } from "./game.js" */

const PersonDialog = lazy(() => import("./dialogs/person.js").then((m) => m.PersonDialog));

/** @param {Props["state"]} state @param {number} id */
export function sharingTag(state, id) {
  const others = sharersOf(state, id);
  return others.length > 0 && t("room.tag_shared", { names: nameList(others) });
}

/** @param {Props["state"]} state @param {Player} player */
function hostedTag({ room }, { expected, shares }) {
  const lender = playerOf(room, shares);
  if (lender) return t("room.tag_shared", { names: lender.name });
  return t(expected ? "room.tag_expected" : "room.tag_hosted");
}

/** People, each with how they stand and what can be done about them. @param {Props & {players: Player[]}} props */
export function Roster({ room, state, players }) {
  const [chosen, choose] = useState(0);
  const person = peopleOf(state.room).find(({ id }) => id === chosen);
  const row = (/** @type {Player} */ player) => {
    const { id, name, bot } = player;
    const own = !player.hosted && [...state.you, ...state.benched].includes(id);
    const tags = [
      own && t("room.tag_you"),
      player.host && t(player.acting ? "room.tag_acting" : "room.tag_host"),
      bot && t("ui.bot"),
      player.hosted && hostedTag(state, player),
      player.captain && t("room.tag_captain"),
      player.benched && t("room.tag_benched"),
      player.away && t("ui.away"),
      player.idle && t("ui.idle"),
      player.muted && t("room.tag_muted"),
      !own && sharingTag(state, id),
    ];
    return h(
      "li",
      { key: id },
      h(Avatar, { player }),
      h("span", { class: "who" }, h("bdi", null, name), h("small", null, tags.filter(Boolean).join(" · "))),
      player.ready &&
        state.room.phase === "lobby" &&
        h("span", { class: "ready" }, h(Icon, { name: "check" }), t("room.tag_ready")),
      !bot &&
        (own || state.host) &&
        h(IconButton, { name: "edit", label: t("room.manage", { name }), onClick: () => choose(id) }),
    );
  };
  return [
    h("ul", { class: "roster" }, players.map(row)),
    person && h(PersonDialog, { room, state, player: person, onClose: () => choose(0) }),
  ];
}
