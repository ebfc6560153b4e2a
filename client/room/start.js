import { confirm } from "../ui/dialog.js";
import { t } from "../ui/words.js";

/** Whether to send `start`, once nothing that the host typed would be ignored. @param {import("../net/room.js").Room} room */
export async function confirmStart(room, rehearsal = false) {
  const { draft, game } = room;
  await draft.settled();
  if (draft.problem) {
    const text = t("room.unsaved", { reason: draft.problem });
    const question = { title: t("room.start_unsaved"), text, yes: t("room.discard"), danger: true };
    // The host sees the settings as they then stand before starting.
    if (await confirm(question)) draft.discard();
    return false;
  }
  return game.confirmStart?.(room, rehearsal) ?? true;
}
