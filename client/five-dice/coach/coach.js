import { useFreshReply } from "../../net/reply.js";
import { button } from "../../ui/button.js";
import { Tabs } from "../../ui/controls.js";
import { DiceRow } from "../../ui/die.js";
import { ShortName } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { boxName } from "../boxes.js";
import { SeatAvatar } from "../seats.js";
import { Waiting } from "../waiting.js";
import { Course, Split } from "./charts.js";
import "./coach.css";

/** @import { Choice, Review, Slip } from "../../protocol.js" */

const SLIPS_AT_FIRST = 3;

/** Anyone's finished game, yours first. @param {{code: string, game: number, seats: import("../seats.js").Seat[]}} props */
export default function Coach({ code, game, seats }) {
  const [chosen, choose] = useState((seats.find(({ yours }) => yours) ?? seats[0]).player.id);
  /** @type {import("../../net/reply.js").Reply<Review>} */
  const answer = useFreshReply(`rooms/${code}/review/${chosen}?game=${game}`);
  const review = answer.reply;

  const tabs = {
    label: t("coach.player"),
    value: seats.find(({ player }) => player.id === chosen),
    options: seats,
    name: (/** @type {(typeof seats)[0]} */ seat) => [
      h(SeatAvatar, { seat }),
      h(ShortName, { name: seat.player.name }),
    ],
    onChange: (/** @type {(typeof seats)[0]} */ { player }) => choose(player.id),
  };
  return h(
    "div",
    { class: "fd-coach stack" },
    seats.length > 1 && h(Tabs, tabs),
    review
      ? [h(Split, { review }), h(Slips, { key: chosen, slips: review.slips }), h(Course, { review })]
      : h(Waiting, { answer, text: t("coach.loading") }),
  );
}

/** @param {{slips: Slip[]}} props */
function Slips({ slips }) {
  const [all, showAll] = useState(false);
  const shown = all ? slips : slips.slice(0, SLIPS_AT_FIRST);
  const toggle = all ? t("coach.fewer") : t("coach.more", { count: slips.length });
  return h(
    "section",
    { class: "stack fd-slips" },
    h("h3", null, t("coach.slips")),
    slips.length ? h("ol", { class: "stack" }, shown.map(slip)) : h("p", null, t("coach.flawless")),
    slips.length > SLIPS_AT_FIRST && button(toggle, () => showAll(!all)),
  );
}

/** @param {Slip} slip */
function slip({ round, rolls_made, dice, made, best, cost }) {
  /** @param {Choice} choice */
  function move({ box, hold }) {
    if (box) return t("coach.fill", { box: boxName(box) });
    if (!hold?.length) return t("coach.rollAll");
    return [t("coach.hold"), " ", h(DiceRow, { dice: hold.map((position) => dice[position]).sort() })];
  }
  return h(
    "li",
    null,
    h(
      "p",
      null,
      t("coach.when", { round, roll: rolls_made }),
      h("b", null, t("coach.cost", { cost: cost.toFixed(2) })),
    ),
    h(
      "dl",
      null,
      h("dt", null, t("coach.rolled")),
      h("dd", null, h(DiceRow, { dice: [...dice].sort() })),
      h("dt", null, t("coach.made")),
      h("dd", null, move(made)),
      h("dt", { class: "better" }, t("coach.best")),
      h("dd", { class: "better" }, move(best)),
    ),
  );
}
