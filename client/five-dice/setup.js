import { FIVE_DICE_MAX_SEATS, LEVELS } from "../constants.js";
import { Unsaved } from "../room/options.js";
import { Select, Toggle } from "../ui/controls.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @import { FiveDiceSettings, Player } from "../protocol.js" */
/** @typedef {NonNullable<Player["bot"]>} Level */

/** The lobby's settings that are Five Dice's own. @param {import("../room/game.js").Props} props */
export default function Setup({ room, state: { room: view, host } }) {
  const { change } = room.draft;
  const settings = /** @type {FiveDiceSettings} */ (room.draft.settings);
  const length = Math.min(settings.seats, FIVE_DICE_MAX_SEATS); // any further bots are easy
  const levels = Array.from({ length }, (_, seat) => settings.levels[seat] ?? "easy");

  /** @param {Level} level @param {number} seat */
  function bot(level, seat) {
    if (!settings.fill_bots || seat < view.players.length) return null;
    return h(Select, {
      label: t("five_dice.botAt", { seat: seat + 1 }),
      about: t(`five_dice.about_${level}`),
      value: level,
      options: LEVELS,
      name: (/** @type {Level} */ option) => t(`five_dice.${option}`),
      onChange: host
        ? (/** @type {Level} */ chosen) =>
            change({ levels: levels.map((old, at) => (at === seat ? chosen : old)) })
        : undefined,
    });
  }

  const { hints } = settings;
  return h(
    "div",
    { class: "stack" },
    h(Unsaved, { room }),
    levels.map(bot),
    host && !settings.same_dice
      ? h(Toggle, {
          label: t("five_dice.hints"),
          about: t("five_dice.about_hints"),
          checked: hints,
          onChange: (hints) => change({ hints }),
        })
      : h("p", { class: "field" }, t(hints ? "five_dice.hintsOn" : "five_dice.hintsOff")),
  );
}
