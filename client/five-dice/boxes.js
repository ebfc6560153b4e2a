import { FlatDie } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { memo } from "../ui/memo.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

export const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];

/** @type {Record<string, string>} */
const EMBLEMS = {
  three_kind: "M9 4h6v6H9zM4 14h6v6H4zM14 14h6v6h-6z",
  four_kind: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  full_house: "M3 12l9-8 9 8M6 10v10h12V10M12 20v-5",
  small_straight: "M5 20v-2M10 20v-6M15 20V11M20 20V7",
  large_straight: "M3 20v-1M7.5 20v-5M12 20v-9M16.5 20V7M21 20V3",
  yacht: "M3 17h18l-3 4H6zM13 14V2l7 12zM9.5 6v8H4z",
  chance: "M7 8c1-6 11-5 10 1-.5 3-5 3-5 7M12 20v.1",
};

export const LOWER = Object.keys(EMBLEMS);
export const ROUNDS = UPPER.length + LOWER.length;

/** @param {string} box */
export const boxName = (box) => t(/** @type {"five_dice.yacht"} */ (`five_dice.${box}`));

/** A box's picture, to stand beside its name. */
export const Emblem = memo(
  /** @param {{box: string}} props */ ({ box }) => {
    const face = UPPER.indexOf(box) + 1;
    const picture = face ? h(FlatDie, { face }) : h(Icon, { path: EMBLEMS[box] });
    return h("span", { class: "fd-emblem", "aria-hidden": "true" }, picture);
  },
);
