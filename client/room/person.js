// What the lobby's seats and the list of people both say of a person, and the dialog that both open.

import { lazy } from "../ui/lazy.js";
import { nameList, playerOf } from "../ui/name.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { isOwn, peopleOf, sharersOf } from "./game.js";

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

/** "you · host". @param {Props["state"]} state @param {Player} player */
export function tagsOf(state, player) {
  const own = isOwn(state, player);
  const tags = [
    own && t("room.tag_you"),
    player.host && t(player.acting ? "room.tag_acting" : "room.tag_host"),
    player.bot && t("ui.bot"),
    player.hosted && hostedTag(state, player),
    player.captain && t("room.tag_captain"),
    player.benched && t("room.tag_benched"),
    player.away && t("ui.away"),
    player.idle && t("ui.idle"),
    player.muted && t("room.tag_muted"),
    !own && sharingTag(state, player.id),
  ];
  return tags.filter(Boolean).join(" · ");
}

/** `opener` gives a click handler for anyone that this device can do something about. @param {Props} props */
export function usePersonDialog({ room, state }) {
  const [chosen, choose] = useState(0);
  const person = peopleOf(state.room).find(({ id }) => id === chosen);
  return {
    opener: (/** @type {Player} */ player) =>
      !player.bot && (state.host || isOwn(state, player)) ? () => choose(player.id) : undefined,
    dialog: person && h(PersonDialog, { room, state, player: person, onClose: () => choose(0) }),
  };
}
