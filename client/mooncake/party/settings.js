import { MAX_GUESTS, MOONCAKE_MAX_AT_BOWL, MOONCAKE_MAX_HEAT_THROWS } from "../../constants.js";
import { useExpected } from "../../party/host/expected.js";
import { viewOf } from "../../party/view.js";
import { Choice, Field, Select, Toggle } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { PrizeList } from "../prize-lists.js";
import { Ending, RulesForm } from "../setup/house-rules.js";
import { EditableList, Prizes } from "../setup/prizes.js";
import { Plan } from "./plan.js";
import { Seating, TablesAdvice } from "./seating.js";
import { WhoseList } from "./whose-list.js";

/**
 * @import { MooncakeSettings } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { Draft } from "../../net/draft.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @typedef {{settings: MooncakeSettings, change: Draft["change"]}} Editing
 * @typedef {"table_size" | "heat_throws" | "advance" | "break_seconds" | "turn_seconds" | "seats"} Amount
 */

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

const SLOTS = [...span(0, 18).map((step) => step * 5), 105, 120, 150, 180];

/** One step of the host's set-up, or the plan that stands beside them. @param {Props & {part: keyof typeof PARTS}} props */
export function Settings({ room, state, part }) {
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  const props = { room, state, settings, change: room.draft.change };
  return h("div", { class: "stack" }, h(PARTS[part], props));
}

const PARTS = { rules: RulesStep, guests: GuestsStep, prizes: PrizesStep, plan: Forecast };

/** @param {Props & Editing} props */
function RulesStep(props) {
  const { settings, change } = props;
  const { playoffs } = settings;
  const amount = amounts(props);
  const seconds = (/** @type {number} */ count) => (count ? t("setup.seconds", { count }) : t("ui.off"));
  const minutes = (/** @type {number} */ count) =>
    count ? t("setup.minutes", { count }) : t("clock.noLimit");
  const setSlot = (/** @type {number} */ slot_minutes) =>
    change({
      slot_minutes,
      ...(slot_minutes && settings.ending === "winner_take_all" && { ending: "share" }),
    });
  return [
    h("h3", null, t("clock.time")),
    h(
      "div",
      { class: "mc-fields stack" },
      h(Select, {
        label: t("clock.slot"),
        about: t("clock.about_slot"),
        value: settings.slot_minutes,
        options: SLOTS,
        name: minutes,
        onChange: setSlot,
      }),
      h(Ending, { settings, change }),
    ),
    h("h3", null, t("host.playoffs")),
    h(
      "div",
      { class: "mc-fields stack" },
      h(Choice, {
        label: t("host.playoffs"),
        about: t(`host.about_${playoffs}`),
        value: playoffs,
        options: ["banquet", "heats"],
        name: (/** @type {typeof playoffs} */ option) => t(`host.${option}`),
        onChange: (option) => change({ playoffs: option }),
      }),
    ),
    h(
      "details",
      null,
      h("summary", { class: "summary" }, t("host.moreRules")),
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          { class: "mc-fields stack" },
          amount(
            "heat_throws",
            span(1, MOONCAKE_MAX_HEAT_THROWS),
            playoffs === "banquet" ? t("host.about_banquetHeats") : "",
          ),
          amount("advance", span(1, (settings.table_size ?? 0) - 1)),
          amount("turn_seconds", [0, 10, 15, 20, 30, 60, 120], t("host.about_turn_seconds"), seconds),
          amount("break_seconds", [0, 10, 20, 30, 60, 120, 300, 600], "", seconds),
        ),
        h("h3", null, t("setup.houseRules")),
        h(RulesForm, { settings, change }),
      ),
    ),
  ];
}

/** @param {Props & Editing} props */
function GuestsStep(props) {
  const { state, settings, change } = props;
  const amount = amounts(props);
  const joined = viewOf(state).players.length;
  const caps = [20, 30, 50, 100, 150, 200, 300, 500, 1000, 2000, MAX_GUESTS].filter((cap) => cap >= joined);
  return [
    h("h3", null, t("party.tables")),
    h(
      "div",
      { class: "mc-fields stack" },
      h(Seating, { settings, change }),
      amount("table_size", span(3, MOONCAKE_MAX_AT_BOWL)),
      h(Toggle, {
        label: t("host.fill_bots"),
        about: t("host.about_fill_bots"),
        checked: settings.fill_bots,
        onChange: (on) => change({ fill_bots: on }),
      }),
      amount("seats", caps),
    ),
  ];
}

/** @param {Props & Editing} props */
function PrizesStep({ room, settings, change }) {
  return [
    h("h3", null, t(settings.prizes ? "setup.prizes" : "setup.forFun")),
    h(Prizes, { room }),
    settings.playoffs === "banquet" && [
      h(WhoseList, { settings, change }),
      h("h3", null, t("party.finalPrizes")),
      h(EditableList, {
        room,
        list: "final_prizes",
        label: t("host.edit"),
        summary: h(PrizeList, { prizes: settings.final_prizes, none: t("host.titleOnly") }),
      }),
    ],
  ];
}

/**
 * Makes the control for a setting that is a number.
 * @param {Editing} props
 * @returns {(key: Amount, options: number[], about?: string, name?: (value: number) => string) => ComponentChildren}
 */
function amounts({ settings, change }) {
  return (key, options, about, name) => {
    // Fewer go on from a table than sit at it.
    const onChange = (/** @type {number} */ chosen) =>
      change({
        [key]: chosen,
        ...(key === "table_size" && settings.advance >= chosen && { advance: chosen - 1 }),
      });
    return h(Select, { label: t(`host.${key}`), about, value: settings[key] ?? 0, options, name, onChange });
  };
}

/** The plan for those who have joined, or for as many as the host expects. @param {Props & Editing} props */
function Forecast({ room, state, settings, change }) {
  const { players } = viewOf(state);
  const { guests, typed, setTyped } = useExpected({ room, state });
  const onInput = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.value && input.checkValidity()) setTyped(input.valueAsNumber);
  };
  return [
    h(
      Field,
      {
        label: t("host.expected"),
        about: guests === typed ? "" : t("host.plannedFor", { count: guests }),
      },
      h("input", { type: "number", min: 2, defaultValue: typed, onInput }),
    ),
    h(TablesAdvice, { settings, change, guests }),
    h(Plan, { settings, guests, here: players }),
  ];
}
