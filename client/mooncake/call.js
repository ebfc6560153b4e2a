import { confirm } from "../ui/dialog.js";
import { t } from "../ui/words.js";

/** @import { MooncakeSettings, View } from "../protocol.js" */

/** @param {View} view */
export const endingOf = (view) => /** @type {MooncakeSettings} */ (view.settings).ending;

/**
 * Say what the room's ending does, and have it follow this lap if the host agrees.
 * @param {import("../net/room.js").Room} room @param {number | null} table Null for all. @param {string} title
 */
export async function callEnding(room, table, title) {
  const ending = endingOf(room.state.room);
  const question = { title, text: t(`mooncake.callAsk_${ending}`), yes: t(`mooncake.call_${ending}`) };
  if (await confirm(question)) room.send({ type: "call", table });
}
