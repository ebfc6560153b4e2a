/** @import { MooncakeSettings } from "../../protocol.js" */
import { RoomOptions } from "../../room/options.js";
import { Select } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

const FILLS = [0, 2, 3, 4, 5, 6, 8, 10, 12];

/** A bowl that grows has no seats to choose, only how far computers fill it. @param {import("../../room/game.js").Props} props */
export function Options({ room, state }) {
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  if (!room.game.grows?.(settings)) return h(RoomOptions, { room, state });
  const fill = (/** @type {number} */ count) =>
    room.draft.change(count ? { fill_bots: true, fill_to: count } : { fill_bots: false });
  return h(
    RoomOptions,
    { room, state, seats: [], bots: false, ...(settings.real_dice && { timer: "" }) },
    h(Select, {
      label: t("setup.fillTo"),
      value: settings.fill_bots ? (settings.fill_to ?? settings.seats) : 0,
      options: FILLS,
      name: (/** @type {number} */ count) => (count ? t("setup.players", { count }) : t("ui.off")),
      onChange: state.host ? fill : undefined,
    }),
  );
}
