import { FIVE_DICE_MAX_SEATS, MAX_IN_CROWD, MAX_IN_SMALL_ROOM } from "../constants.js";
import { seatsNeeded } from "../room/absent.js";
import { RoomOptions, upTo } from "../room/options.js";
import { Choice, Select, Toggle } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";

/**
 * @import { FiveDiceSettings } from "../protocol.js"
 * @typedef {FiveDiceSettings["pace"] | "crowd"} Mode A crowd plays together, with more seats than a small room.
 */

const MODES = ["together", "turns", "own", "crowd"];
const CROWD_SEATS = [25, 50, 100, 300, MAX_IN_CROWD];
const FEWEST_AFTER_CROWD = 4;

/** @param {FiveDiceSettings} settings @returns {Mode} */
const modeOf = ({ pace, seats }) => (pace === "together" && seats > MAX_IN_SMALL_ROOM ? "crowd" : pace);

/** The settings that go with a mode. @param {Mode} mode @param {FiveDiceSettings} settings @param {number} people */
function changesFor(mode, settings, people) {
  const stand_ins = mode !== "own";
  if (mode === "crowd")
    return { pace: "together", seats: MAX_IN_CROWD, fill_bots: false, turn_seconds: null, stand_ins };
  const most = mode === "turns" ? FIVE_DICE_MAX_SEATS : MAX_IN_SMALL_ROOM;
  const fromCrowd = settings.seats > MAX_IN_SMALL_ROOM;
  return {
    pace: mode,
    stand_ins,
    seats: Math.max(people, fromCrowd ? FEWEST_AFTER_CROWD : Math.min(settings.seats, most)),
    ...(fromCrowd && { turn_seconds: 0 }),
    ...(mode === "turns" && { same_dice: false }),
  };
}

/** How the game is paced, above the settings that every room has. @param {import("../room/game.js").Props} props */
export default function Options({ room, state }) {
  const settings = /** @type {FiveDiceSettings} */ (room.draft.settings);
  const { pace, same_dice, stand_ins } = settings;
  const change = state.host ? room.draft.change : undefined;
  const mode = modeOf(settings);
  const crowd = settings.seats > MAX_IN_SMALL_ROOM;
  // So that the start need not wait for it.
  useEffect(() => void (pace !== "turns" && import("./side-by-side/table.js").catch(reportError)), [pace]);

  const choice = {
    label: t("pace.pace"),
    about: t(`pace.about_${mode}`),
    value: mode,
    options: MODES,
    name: (/** @type {Mode} */ option) => t(`pace.${option}`),
  };
  const choose = (/** @type {Mode} */ chosen) =>
    change?.(changesFor(chosen, settings, seatsNeeded(state.room)));
  return [
    h(
      "div",
      { class: "fd-modes stack" },
      change ? h(Choice, { ...choice, onChange: choose }) : h(Select, choice),
    ),
    crowd &&
      state.host &&
      h(
        "a",
        { class: "button", href: `r/${room.code}/screen${location.search}`, target: "_blank" },
        h(Icon, { name: "screen" }),
        t("pace.openScreen"),
      ),
    h(
      RoomOptions,
      {
        room,
        state,
        seats: crowd ? CROWD_SEATS : upTo(pace === "turns" ? FIVE_DICE_MAX_SEATS : MAX_IN_SMALL_ROOM),
        bots: !crowd || settings.fill_bots,
        timer: stand_ins && t(pace === "together" ? "pace.roundTimer" : "room.turn_seconds"),
      },
      pace !== "turns" &&
        h(Toggle, {
          label: t("pace.sameDice"),
          about: t("pace.about_sameDice"),
          checked: same_dice,
          onChange: change && ((/** @type {boolean} */ same_dice) => change({ same_dice })),
        }),
      (!crowd || !stand_ins) &&
        h(Toggle, {
          label: t("pace.leisure"),
          about: t("pace.about_leisure"),
          checked: !stand_ins,
          onChange: change && ((/** @type {boolean} */ wait) => change({ stand_ins: !wait })),
        }),
    ),
  ];
}
