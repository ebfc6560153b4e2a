import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @import { FiveDiceSettings, Player } from "../protocol.js" */
/** @typedef {NonNullable<Player["bot"]>} Level */

/** @type {Level[]} */
const LEVELS = ["easy", "normal", "hard", "perfect"];

/** The lobby's settings that are Five Dice's own. @param {import("../room/game.js").Props} props */
export default function Setup({ room, state: { room: view, host } }) {
  // A second change may come before the first is echoed, and must build on it.
  const [draft, setDraft] = useState(/** @type {Partial<FiveDiceSettings>} */ ({}));
  useEffect(() => setDraft({}), [view.settings]);
  const settings = { .../** @type {FiveDiceSettings} */ (view.settings), ...draft };

  /** @param {Partial<FiveDiceSettings>} changes */
  function change(changes) {
    setDraft({ ...draft, ...changes });
    room.send({ type: "configure", settings: { ...settings, ...changes } });
  }

  const levels = Array.from({ length: settings.seats }, (_, seat) => settings.levels[seat] ?? "easy");

  /** @param {Level} level @param {number} seat */
  function bot(level, seat) {
    if (!settings.fill_bots || seat < view.players.length) return null;
    const name = h(
      "span",
      null,
      t("five_dice.botAt", { seat: seat + 1 }),
      h("small", null, t(`five_dice.about_${level}`)),
    );
    if (!host) return h("p", { class: "field" }, name, h("b", null, t(`five_dice.${level}`)));
    /** @param {Event} event */
    const onChange = ({ target }) =>
      change({ levels: levels.with(seat, LEVELS[/** @type {HTMLSelectElement} */ (target).selectedIndex]) });
    const choices = LEVELS.map((value) => h("option", { value }, t(`five_dice.${value}`)));
    return h("label", { class: "field" }, name, h("select", { value: level, onChange }, choices));
  }

  const { hints } = settings;
  return h(
    "div",
    { class: "stack" },
    levels.map(bot),
    host
      ? h(
          "label",
          { class: "field" },
          h("span", null, t("five_dice.hints"), h("small", null, t("five_dice.hintsNote"))),
          h("input", { type: "checkbox", checked: hints, onChange: () => change({ hints: !hints }) }),
        )
      : h("p", { class: "field" }, t(hints ? "five_dice.hintsOn" : "five_dice.hintsOff")),
  );
}
