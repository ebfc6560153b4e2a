import { confirm } from "../ui/dialog.js";
import { t } from "../ui/words.js";

/** Ask the host, and end the game in play with no result. Resolves to whether they agreed. @param {import("../net/room.js").Room} room */
export async function abandon(room) {
  // Read first, so that a game that begins while the question is open is safe from the answer.
  const { games: game, settings } = room.state.room;
  const sure = await confirm({
    title: t("menu.abandon"),
    text: t(settings.local ? "menu.abandon_local" : "menu.abandon_text"),
    yes: t("menu.abandon"),
    no: t("menu.keep_playing"),
    danger: true,
  });
  if (sure) room.send({ type: "abandon", game });
  return sure;
}
