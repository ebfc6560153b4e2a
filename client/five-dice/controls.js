import { Icon } from "../ui/icon.js";
import { h, useLayoutEffect, useRef } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { boxName } from "./boxes.js";

/** @import { RefObject } from "../ui/preact.js" */

export const ROLLS = 3;

/**
 * The yellow button, and beside it the one for a hint or for the chosen box.
 * A handler is left out while its move cannot be made.
 * @param {object} props
 * @param {RefObject<HTMLButtonElement | null>} props.rollButton
 * @param {number} props.rollsMade
 * @param {boolean} props.yours
 * @param {boolean} props.rolling
 * @param {boolean} props.hints
 * @param {(event: MouseEvent) => void} [props.onRoll]
 * @param {() => void} [props.onHint]
 * @param {{box: string, points: number} | null} props.choice
 * @param {(box: string) => void} props.onWrite
 */
export function Controls({ rollButton, rollsMade, yours, rolling, hints, onRoll, onHint, choice, onWrite }) {
  const rolls = ROLLS - rollsMade;
  const label = yours && !rolls ? "pickBox" : yours && rollsMade && !choice ? "rollAgain" : "roll";
  return h(
    "div",
    { class: choice && !onRoll ? "fd-controls write-only" : "fd-controls" },
    // Not `disabled`, which would drop the keyboard's focus at every roll.
    h(
      "button",
      {
        class: yours && rolling ? "fd-roll rolling" : "fd-roll",
        ref: rollButton,
        "aria-disabled": !onRoll,
        onClick: onRoll,
      },
      t(`five_dice.${label}`),
      h(
        "span",
        { class: "fd-rolls", role: "img", "aria-label": t("five_dice.rollsLeft", { rolls }) },
        Array.from({ length: ROLLS }, (_, i) => h("i", { class: i < rolls ? "left" : null })),
      ),
    ),
    choice && h(Write, { ...choice, key: choice.box, onWrite }),
    hints &&
      !choice &&
      h(
        "button",
        { class: "fd-hint", "aria-disabled": !onHint, onClick: onHint },
        h(Icon, { name: "bulb" }),
        t("five_dice.hint"),
      ),
  );
}

/** @param {{box: string, points: number, onWrite: (box: string) => void}} props */
function Write({ box, points, onWrite }) {
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return h(
    "button",
    { ref, class: "fd-write", onClick: () => onWrite(box) },
    t("five_dice.writeIn", { box: boxName(box), points }),
  );
}

/** A reminder of the keys, where there is a keyboard and room for it. @param {{hints: boolean}} props */
export function Keys({ hints }) {
  /** @type {(keys: string[], meaning: string) => import("../ui/preact.js").ComponentChild} */
  const entry = (keys, meaning) =>
    h(
      "span",
      null,
      keys.map((key) => h("kbd", null, key)),
      meaning,
    );
  return h(
    "p",
    { class: "fd-keys" },
    entry([t("five_dice.space"), "R"], t("five_dice.keyRoll")),
    entry(["1–5"], t("five_dice.keyHold")),
    entry(["↑", "↓"], t("five_dice.keyChoose")),
    entry(["Enter"], t("five_dice.keyWrite")),
    hints && entry(["H"], t("five_dice.keyHint")),
  );
}
