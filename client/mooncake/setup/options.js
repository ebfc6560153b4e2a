/** @import { MooncakeSettings } from "../../protocol.js" */
import { RoomOptions } from "../../room/options.js";
import { Select } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { RulesForm, RulesList } from "./house-rules.js";
import { NextYearButton } from "./next-year.js";

const FILLS = [0, 2, 3, 4, 5, 6, 8, 10, 12];

/** The settings behind the lobby's "More". @param {import("../../room/game.js").Props} props */
export function Options({ room, state }) {
  const { change } = room.draft;
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  const fill = (/** @type {number} */ count) =>
    change(count ? { fill_bots: true, fill_to: count } : { fill_bots: false });
  // A bowl that grows has no seats to choose, only how far computers fill it.
  const growing = room.game.grows?.(settings) && {
    seats: [],
    bots: h(Select, {
      label: t("setup.fillTo"),
      value: settings.fill_bots ? (settings.fill_to ?? settings.seats) : 0,
      options: FILLS,
      name: (/** @type {number} */ count) => (count ? t("setup.players", { count }) : t("ui.off")),
      onChange: state.host ? fill : undefined,
    }),
    ...(settings.real_dice && { timer: "" }),
  };
  return [
    h("h3", null, t("setup.houseRules")),
    state.host ? h(RulesForm, { settings, change }) : h(RulesList, { settings }),
    h("h3", null, t("room.settings")),
    h(RoomOptions, { room, state, ...growing }),
    state.host && h(NextYearButton, { room }),
  ];
}
