// A game on this device alone: one person, people who pass it around, computers, or any mix of them.

import { FIVE_DICE_MAX_SEATS, LEVELS, MAX_NAME } from "../constants.js";
import { createLocalRoom } from "../home/create.js";
import { Avatar } from "../ui/avatar.js";
import { button } from "../ui/button.js";
import { Choice } from "../ui/controls.js";
import { show } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { h, useState } from "../ui/preact.js";
import { load, save } from "../ui/storage.js";
import { t } from "../ui/words.js";

/**
 * @typedef {object} Mode
 * @property {number} people
 * @property {number} bots
 * @property {import("../protocol.js").Level} level
 * @property {string[]} names Those of the people first, and then those of people who have played before.
 */

const Guide = lazy(() => import("./guide/guide.js"));

/** @returns {Mode} */
export const lastMode = () => ({
  people: 1,
  bots: 0,
  level: "easy",
  names: [load("name", "")],
  ...load("five-dice.mode", {}),
});

/** @param {Mode} mode */
const namesOf = ({ people, names }) => Array.from({ length: people }, (_, seat) => names[seat] ?? "");

/** @param {Mode} mode */
export function play(mode) {
  save("five-dice.mode", mode);
  const seats = mode.people + mode.bots;
  const levels = Array(seats).fill(mode.level);
  createLocalRoom(
    { game: "five_dice", seats, levels, fill_bots: mode.bots > 0, hints: seats === 1 },
    namesOf(mode),
  );
}

/** @param {HTMLInputElement | null} field */
const focusIfBlank = (field) => void (field?.value || field?.focus());

/** Asks who is playing, starting from those who played last. */
export function LocalGameForm() {
  const [mode, setMode] = useState(lastMode);
  const [added, setAdded] = useState(-1);
  const { people, bots, level } = mode;
  const [names, earlier] = [namesOf(mode), mode.names.slice(people)];
  const change = (/** @type {Partial<Mode>} */ changes) => setMode((last) => ({ ...last, ...changes }));
  const full = people + bots >= FIVE_DICE_MAX_SEATS;

  /** @param {string} name @param {number} seat */
  const person = (name, seat) => {
    const label = t("room.player_n", { n: seat + 1 });
    const [before, after] = [names.slice(0, seat), names.slice(seat + 1)];
    const remove = () => change({ people: people - 1, names: [...before, ...after, name, ...earlier] });
    return h(
      "li",
      null,
      h(Avatar, { player: { id: seat + 1 } }),
      h("input", {
        "aria-label": label,
        placeholder: label,
        value: name,
        maxLength: MAX_NAME,
        autocomplete: "off",
        ref: seat === added ? focusIfBlank : undefined,
        onInput: (event) => change({ names: [...before, event.currentTarget.value, ...after, ...earlier] }),
      }),
      people > 1 &&
        h(IconButton, { name: "close", label: t("home.remove", { name: name || label }), onClick: remove }),
    );
  };
  /** @param {unknown} _ @param {number} index */
  const computer = (_, index) => {
    const name = t("home.computer_n", { n: index + 1 });
    return h(
      "li",
      null,
      h(Avatar, { player: { id: people + index + 1, bot: level } }),
      h("span", null, name),
      h(IconButton, {
        name: "close",
        label: t("home.remove", { name }),
        onClick: () => change({ bots: bots - 1 }),
      }),
    );
  };
  const addPerson = () => {
    setAdded(people);
    change({ people: people + 1 });
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    play(mode);
  };
  return h(
    "form",
    { class: "stack fd-local", onSubmit },
    h("ul", { class: "stack" }, names.map(person), Array.from({ length: bots }, computer)),
    h(
      "div",
      { class: "columns" },
      button(t("home.add_person"), addPerson, { icon: "people", disabled: full }),
      button(t("home.add_computer"), () => change({ bots: bots + 1 }), { icon: "bot", disabled: full }),
    ),
    bots > 0 &&
      h(Choice, {
        label: t("home.level"),
        about: t(`five_dice.about_${level}`),
        value: level,
        options: LEVELS,
        name: (/** @type {Mode["level"]} */ each) => t(`five_dice.${each}`),
        onChange: (level) => change({ level }),
      }),
    people > 1 && h("p", { class: "muted" }, t("home.pass_around")),
    h("button", { class: "button primary" }, t(people + bots > 1 ? "home.play" : "home.play_alone")),
    button(t("room.rules"), () => show({ title: t("room.rules"), wide: true }, h(Guide, null)), {
      icon: "book",
    }),
  );
}
