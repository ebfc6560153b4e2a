import { LEVELS } from "../constants.js";
import { createRoom } from "../home/create.js";
import { button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Die } from "../ui/die.js";
import { Icon, IconButton } from "../ui/icon.js";
import { useKeys } from "../ui/keys.js";
import { lazy } from "../ui/lazy.js";
import { h, useState } from "../ui/preact.js";
import { Measured } from "../ui/size.js";
import { load, save } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { bestScore } from "./best.js";

/** @import { Level } from "../protocol.js" */
/** @typedef {{people: number, bots: number, level: Level}} Mode A game on this device alone. */

/** @type {Mode} */
const SOLO = { people: 1, bots: 0, level: "easy" };
const PERSON = "M12 12a4 4 0 10-.01 0M4 21a8 6 0 0116 0";

/** @param {Mode} mode */
function describe({ people, bots, level }) {
  if (bots) return t("home.against", { bots, level: t(`five_dice.${level}`) });
  return people > 1 ? t("home.hot_seat_for", { people }) : t("home.solo");
}

/** @param {Mode} mode */
function play(mode) {
  save("five-dice.mode", mode);
  const seats = mode.people + mode.bots;
  const levels = Array(seats).fill(mode.level);
  createRoom({ game: "five_dice", local: true, seats, levels, fill_bots: mode.bots > 0, hints: seats === 1 });
}

export function HomePanel() {
  const [choosing, choose] = useState(/** @type {keyof typeof DIALOGS | null} */ (null));
  const last = { ...SOLO, ...load("five-dice.mode", SOLO) };
  const best = bestScore();
  useKeys({ " ": () => play(last) });
  /** @type {(icon: Parameters<typeof Icon>[0], label: string, onClick: () => void) => any} */
  const tile = (icon, label, onClick) => h("button", { class: "button", onClick }, h(Icon, icon), label);
  return h(
    "section",
    { class: "game felt" },
    h(
      Measured,
      { class: "scene", "aria-hidden": true },
      h("div", { class: "cup" }),
      [6, 3, 5, 4, 2].map((face) => h(Die, { face, spin: 1, duration: 1300 })),
    ),
    h(IconButton, { name: "book", label: t("home.guide_title"), onClick: () => choose("guide") }),
    h("h2", null, t("ui.five_dice")),
    h("p", null, best ? t("home.best", { best }) : t("home.five_dice_text")),
    button(h("span", null, t("home.play"), " ", h("small", null, describe(last))), () => play(last), {
      kind: "primary",
    }),
    h(
      "div",
      { class: "tiles row" },
      tile({ path: PERSON }, t("home.solo"), () => play(SOLO)),
      tile({ name: "bot" }, t("home.computer"), () => choose("computer")),
      tile({ name: "people" }, t("home.hot_seat"), () => choose("hot_seat")),
      tile({ name: "globe" }, t("home.online"), () =>
        createRoom({ game: "five_dice", seats: 4, pace: "together" }),
      ),
    ),
    choosing &&
      h(
        Dialog,
        { title: t(`home.${choosing}_title`), wide: choosing === "guide", onClose: () => choose(null) },
        h(DIALOGS[choosing], null),
      ),
  );
}

/** @param {Mode} mode @param {number} count @param {Parameters<typeof Icon>[0]} icon */
const starter = (mode, count, icon) =>
  h(
    "button",
    { class: "button", "aria-label": describe(mode), onClick: () => play(mode) },
    Array.from({ length: count }, () => h(Icon, icon)),
    h("span", null, count),
  );

const Opponents = () =>
  h(
    "div",
    { class: "stack" },
    h("p", null, t("home.computer_text")),
    LEVELS.map((level) =>
      h(
        "div",
        { class: "modes columns" },
        h(
          "p",
          null,
          h("b", null, t(`five_dice.${level}`)),
          " ",
          h("span", { class: "muted" }, t(`home.${level}_text`)),
        ),
        [1, 2, 3].map((bots) => starter({ people: 1, bots, level }, bots, { name: "bot" })),
      ),
    ),
  );

const HotSeats = () =>
  h(
    "div",
    { class: "modes columns" },
    h("p", null, t("home.hot_seat_text")),
    [2, 3, 4].map((people) => starter({ ...SOLO, people }, people, { path: PERSON })),
  );

const DIALOGS = {
  computer: Opponents,
  hot_seat: HotSeats,
  guide: lazy(() => import("./guide/guide.js")),
};
