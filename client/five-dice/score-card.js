import { Icon } from "../ui/icon.js";
import { useKeys } from "../ui/keys.js";
import { ShortName } from "../ui/name.js";
import { h, useRef } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { boxName, Emblem, LOWER, ROUNDS, UPPER } from "./boxes.js";
import { Ink } from "./ink.js";
import { SeatAvatar, StandInMark, statusOf } from "./seats.js";

/**
 * @import { ComponentChildren } from "../ui/preact.js"
 * @import { Seat } from "./seats.js"
 */

const BONUS_AT = 63;

/**
 * The paper card, with a column a player.
 * @param {object} props
 * @param {Seat[]} props.seats
 * @param {readonly number[]} props.lit The players whose columns are yellow.
 * @param {Record<string, number>} props.options What the lit column's boxes would score.
 * @param {import("../protocol.js").Scored | null} props.written
 * @param {number} [props.round] If not the first that some card has yet to play.
 * @param {string | null} [props.advised] The box that the coach would fill.
 * @param {string | null} [props.chosen] The box that waits to be confirmed.
 * @param {(box: string, event: UIEvent) => void} [props.onPick]
 * @param {() => void} [props.onSpace]
 */
export function ScoreCard({ seats, lit, options, written, round, advised, chosen, onPick, onSpace }) {
  const element = useRef(/** @type {HTMLTableElement | null} */ (null));

  /** @param {1 | -1} way */
  function moveFocus(way) {
    const open = [...(element.current?.querySelectorAll("button") ?? [])];
    const at = open.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    open.at(at < 0 ? Math.min(way, 0) : (at + way) % open.length)?.focus();
  }
  useKeys({ ArrowDown: onPick && (() => moveFocus(1)), ArrowUp: onPick && (() => moveFocus(-1)) });

  /** Space rolls even while a box has the focus: only Enter writes. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== " ") return;
    event.preventDefault();
    if (!event.repeat) onSpace?.();
  }

  /** @param {Seat} seat @param {string} box */
  function entry({ player, card }, box) {
    if (box in card.boxes) {
      return [
        h(Ink, { value: card.boxes[box], wet: written?.player === player.id && written.box === box }),
        card.stand_in.includes(box) && h(StandInMark, null),
      ];
    }
    if (!lit.includes(player.id) || !(box in options)) return null;
    const points = options[box];
    const look = { class: `fd-preview ${box === advised ? "advised" : ""}`, "data-points": points };
    if (!onPick) return h("span", look, points);
    const label = t("five_dice.write", { box: boxName(box), points });
    const onClick = (/** @type {UIEvent} */ event) => onPick(box, event);
    return h("button", { ...look, "aria-label": label, onClick, onKeyDown }, points);
  }

  /** @param {Seat} seat */
  const shade = ({ player }) => (lit.includes(player.id) ? "lit" : null);

  /** @param {string} name @param {ComponentChildren} label @param {(seat: Seat) => ComponentChildren} cell */
  const row = (name, label, cell) =>
    h(
      "tr",
      { "data-row": name, class: name === chosen ? "chosen" : null },
      h("th", { scope: "row" }, label),
      seats.map((seat) => h("td", { class: shade(seat) }, cell(seat))),
    );

  /** @param {string} box */
  const boxRow = (box) => row(box, [h(Emblem, { box }), boxName(box)], (seat) => entry(seat, box));

  const next = Math.min(ROUNDS, ...seats.map(({ card }) => Object.keys(card.boxes).length + 1));
  /** @param {boolean} again The card's second half repeats the names when it stands beside the first. */
  const heading = (again) =>
    h(
      "tr",
      { "data-row": again ? "names-again" : "names", "aria-hidden": again },
      h("th", { scope: "col" }, again ? "" : t("five_dice.round", { round: round || next })),
      seats.map((seat) =>
        h(
          "th",
          { scope: "col", class: shade(seat), "aria-current": Boolean(shade(seat)) },
          h(Heading, { seat }),
        ),
      ),
    );

  return h(
    "table",
    { ref: element, class: "fd-card paper", tabIndex: 0, "aria-label": t("five_dice.card") },
    h("thead", null, heading(false)),
    h(
      "tbody",
      null,
      UPPER.map(boxRow),
      row("upper_bonus", t("five_dice.upperBonus"), ({ card }) => h(Progress, { card })),
      heading(true),
      LOWER.map(boxRow),
      row(
        "yacht_bonus",
        t("five_dice.yachtBonus"),
        ({ card }) => card.yacht_bonus > 0 && h(Ink, { value: card.yacht_bonus }),
      ),
      row("total", t("five_dice.total"), ({ card }) => h(Ink, { value: card.total })),
    ),
  );
}

/** @param {{seat: Seat}} props */
function Heading({ seat }) {
  const { name } = seat.player;
  return [
    h(SeatAvatar, { seat }),
    seat.card.hinted &&
      h("span", { class: "fd-hinted", title: t("five_dice.hinted") }, h(Icon, { name: "bulb" })),
    h("span", { class: seat.yours ? "who yours" : "who" }, h(ShortName, { name })),
    h("span", { class: "visually-hidden" }, ` ${statusOf(seat)}`),
  ];
}

/** The way to the upper bonus, until it is earned or the upper boxes run out. @param {{card: Seat["card"]}} props */
function Progress({ card: { upper, upper_bonus, boxes } }) {
  if (upper_bonus || UPPER.every((box) => box in boxes)) return h(Ink, { value: upper_bonus });
  return h(
    "span",
    {
      class: "fd-progress",
      role: "img",
      "aria-label": t("five_dice.progress", { upper }),
      style: { "--done": upper / BONUS_AT },
    },
    upper,
    h("small", null, `/${BONUS_AT}`),
  );
}
