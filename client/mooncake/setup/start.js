import { pointOutUnused } from "../../lists/unused-sheet.js";
import { finishedGames } from "../../room/game.js";
import { confirm } from "../../ui/dialog.js";
import { t } from "../../ui/words.js";

/** @import { MooncakeSettings } from "../../protocol.js" */

/** What is played for must be what the host means. @type {NonNullable<import("../../manifest.js").Game["confirmStart"]>} */
export async function confirmStart({ code, game, state: { host, room: view } }, rehearsal) {
  const { playoffs } = /** @type {MooncakeSettings} */ (view.settings);
  const banquet = view.party && playoffs === "banquet";
  if (host && view.phase === "lobby") {
    if (pointOutUnused(code, "prizes") || (banquet && pointOutUnused(code, "final_prizes"))) return false;
    if (view.party && pointOutUnused(code, "guests")) return false;
  }
  if (rehearsal || !game.hasRealPrizes?.(view.settings) || !finishedGames(view).length) return true;
  return confirm({
    title: t("mooncake.restock"),
    text: t("mooncake.restock_text"),
    yes: t("mooncake.restock_yes"),
  });
}
