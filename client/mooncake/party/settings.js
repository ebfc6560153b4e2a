import { MAX_GUESTS, MOONCAKE_MAX_AT_BOWL, MOONCAKE_MAX_HEAT_THROWS } from "../../constants.js";
import { viewOf } from "../../party/view.js";
import { Choice, Field, Select, Toggle } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { useStored } from "../../ui/stored.js";
import { t } from "../../ui/words.js";
import { PrizeList } from "../prize-lists.js";
import { EditableList, Setup } from "../setup/setup.js";
import { Plan } from "./plan.js";

/**
 * @import { MooncakeSettings, Player } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { Draft } from "../../net/draft.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @typedef {{settings: MooncakeSettings, change: Draft["change"]}} Editing
 * @typedef {"table_size" | "heat_throws" | "advance" | "break_seconds" | "turn_seconds" | "seats"} Amount
 */

const USUAL_GUESTS = 100;

/** @param {number} first @param {number} last */
const span = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

/** The bowl's prizes and house rules, with the party's own settings between them. @param {Props} props */
export function Settings({ room, state }) {
  const { players } = viewOf(state);
  return h(Setup, {
    room,
    state,
    extra: (settings, change) => [
      settings.playoffs === "banquet" && h(BanquetPrizes, { room, settings, change }),
      h("h3", null, t("host.format")),
      h(Format, { settings, change, guests: players.length }),
      h("h3", null, t("host.plan")),
      h(Forecast, { room, settings, players }),
    ],
  });
}

/** Whose the list is, and the final's own stock. @param {Editing & Pick<Props, "room">} props */
function BanquetPrizes({ room, settings, change }) {
  const { final_prizes: prizes, split_prizes: split } = settings;
  const whose = { eachTable: { split_prizes: false }, wholeParty: { split_prizes: true } };
  return [
    settings.prizes && [
      h("b", null, t("host.split_prizes")),
      choice("split_prizes", whose, split ? "wholeParty" : "eachTable", change),
    ],
    h("h3", null, t("party.finalPrizes")),
    h(EditableList, {
      room,
      list: "final_prizes",
      label: t("host.edit"),
      summary: h(PrizeList, { prizes, none: t("host.titleOnly") }),
    }),
  ];
}

/** @param {Editing & {guests: number}} props */
function Format({ settings, change, guests }) {
  const { playoffs, fill_bots: bots, advance } = settings;
  const size = settings.table_size ?? 0;
  /** @type {(key: Amount, options: number[], about?: string, name?: (value: number) => string) => ComponentChildren} */
  const amount = (key, options, about, name) => {
    // Fewer go on from a table than sit at it.
    const onChange = (/** @type {number} */ chosen) =>
      change({ [key]: chosen, ...(key === "table_size" && advance >= chosen && { advance: chosen - 1 }) });
    return h(Select, { label: t(`host.${key}`), about, value: settings[key] ?? 0, options, name, onChange });
  };
  const seconds = (/** @type {number} */ count) => (count ? t("setup.seconds", { count }) : t("ui.off"));
  const formats = /** @type {const} */ ({ banquet: { playoffs: "banquet" }, heats: { playoffs: "heats" } });
  const caps = [20, 30, 50, 100, 150, 200, 300, 500, 1000, 2000, MAX_GUESTS].filter((cap) => cap >= guests);
  return h(
    "div",
    { class: "mc-fields stack" },
    choice("playoffs", formats, playoffs, change),
    amount("table_size", span(3, MOONCAKE_MAX_AT_BOWL)),
    amount(
      "heat_throws",
      span(1, MOONCAKE_MAX_HEAT_THROWS),
      playoffs === "banquet" ? t("host.about_banquetHeats") : "",
    ),
    amount("advance", span(1, size - 1)),
    amount("turn_seconds", [0, 10, 15, 20, 30, 60, 120], t("host.about_turn_seconds"), seconds),
    amount("break_seconds", [0, 10, 20, 30, 60, 120, 300, 600], "", seconds),
    h(Toggle, {
      label: t("host.fill_bots"),
      about: t("host.about_fill_bots"),
      checked: bots,
      onChange: (on) => change({ fill_bots: on }),
    }),
    amount("seats", caps),
  );
}

/** The plan for those who have joined, or for as many as the host expects. @param {Pick<Props, "room"> & {settings: MooncakeSettings, players: Player[]}} props */
function Forecast({ room, settings, players }) {
  const [expected, setExpected] = useStored(`expected.${room.code}`, Math.min(settings.seats, USUAL_GUESTS));
  const guests = Math.max(players.length, Math.min(settings.seats, expected));
  const onInput = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.value && input.checkValidity()) setExpected(input.valueAsNumber);
  };
  return [
    h(
      Field,
      {
        label: t("host.expected"),
        about: guests === expected ? "" : t("host.plannedFor", { count: guests }),
      },
      h("input", { type: "number", min: 2, defaultValue: expected, onInput }),
    ),
    h(Plan, { settings, guests, here: players }),
  ];
}

/**
 * One of two, with a line about the one chosen.
 * @template {"banquet" | "heats" | "eachTable" | "wholeParty"} Option
 * @param {"playoffs" | "split_prizes"} key @param {Record<Option, Partial<MooncakeSettings>>} options
 * @param {Option} chosen @param {Draft["change"]} change
 */
function choice(key, options, chosen, change) {
  return h(Choice, {
    label: t(`host.${key}`),
    about: t(`host.about_${chosen}`),
    value: chosen,
    options: Object.keys(options),
    name: (/** @type {Option} */ option) => t(`host.${option}`),
    onChange: (/** @type {Option} */ option) => change(options[option]),
  });
}
