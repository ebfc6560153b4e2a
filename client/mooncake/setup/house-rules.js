/**
 * @import { MooncakeSettings } from "../../protocol.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @import { Change } from "./draft.js"
 */
import { h } from "../../ui/preact.js";
import { t } from "./words.js";

/** @typedef {"out_of_bowl" | "limit_laps" | "limit_minutes"} Amount */

/** @type {Record<Amount, { unit: "percent" | "laps" | "minutes", offered: number[] }>} */
const AMOUNTS = {
  out_of_bowl: { unit: "percent", offered: [0, 1, 2, 3, 5, 10, 15, 20] },
  limit_laps: { unit: "laps", offered: [0, 1, 2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100] },
  limit_minutes: { unit: "minutes", offered: [0, 5, 10, 15, 20, 30, 45, 60, 90, 120] },
};

/** @param {Amount} key @param {number | null} count */
const amount = (key, count) => (count ? t(AMOUNTS[key].unit, { count }) : t("off"));

/** @param {string} name @param {string | undefined} about @param {ComponentChildren} control */
export const field = (name, about, control) =>
  h(
    "label",
    { class: "field" },
    h("span", null, h("b", null, name), about && h("small", null, about)),
    control,
  );

/** The host's controls. @param {{ settings: MooncakeSettings, change: Change }} props */
export function RulesForm({ settings, change }) {
  /** @template T @param {keyof MooncakeSettings} key @param {T[]} values @param {(value: T) => string} name */
  const select = (key, values, name) =>
    h(
      "select",
      {
        name: key,
        onChange: (/** @type {Event} */ event) =>
          change({ [key]: values[/** @type {HTMLSelectElement} */ (event.target).selectedIndex] }),
      },
      values.map((value) =>
        h("option", { value: String(value), selected: value === settings[key] }, name(value)),
      ),
    );
  /** @param {Amount} key @param {string} about */
  const quantity = (key, about) => {
    const values = [...new Set([...AMOUNTS[key].offered, settings[key] ?? 0])].sort((a, b) => a - b);
    return field(
      t(key),
      about,
      select(key, values, (count) => amount(key, count)),
    );
  };
  /** @param {"steals" | "last_lap"} key @param {boolean} checked @param {boolean} disabled */
  const toggle = (key, checked, disabled) =>
    field(
      t(key),
      t(`about_${key}`),
      h("input", { type: "checkbox", checked, disabled, onChange: () => change({ [key]: !checked }) }),
    );
  /** @param {MooncakeSettings["rules"]} rules */
  const preset = (rules) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: "rules",
        checked: settings.rules === rules,
        onChange: () => change({ rules, steals: true, last_lap: rules === "xiamen" }),
      }),
      t(rules),
    );

  return h(
    "div",
    { class: "mc-fields" },
    h(
      "div",
      { class: "mc-choice", role: "radiogroup", "aria-label": t("ruleSet") },
      preset("philippine"),
      preset("xiamen"),
    ),
    h("p", { class: "muted" }, t(`about_${settings.rules}`)),
    toggle("steals", settings.steals, settings.rules === "xiamen"),
    toggle("last_lap", settings.steals && !!settings.last_lap, !settings.steals),
    quantity("out_of_bowl", t("about_out_of_bowl")),
    field(
      t("ultimate"),
      t("about_ultimate"),
      select(
        "ultimate",
        /** @type {MooncakeSettings["ultimate"][]} */ (["off", "unclaimed", "everything"]),
        t,
      ),
    ),
    quantity("limit_laps", t("about_limit")),
    quantity("limit_minutes", ""),
  );
}

/** The rules in force, for reading. @param {{ settings: MooncakeSettings }} props */
export function RulesList({ settings }) {
  const { rules, steals, out_of_bowl, ultimate, limit_laps, limit_minutes, turn_seconds } = settings;
  const lastLap = steals && settings.last_lap;
  const limits = [
    limit_laps && amount("limit_laps", limit_laps),
    limit_minutes && amount("limit_minutes", limit_minutes),
  ].filter(Boolean);
  const rows = [
    [t("ruleSet"), t(rules), t(`about_${rules}`)],
    [t("steals"), t(steals ? "on" : "off"), t(steals ? "about_steals" : "noSteals")],
    [t("last_lap"), t(lastLap ? "on" : "off"), lastLap && t("about_last_lap")],
    [t("out_of_bowl"), amount("out_of_bowl", out_of_bowl), out_of_bowl > 0 && t("about_out_of_bowl")],
    [t("ultimate"), t(ultimate), ultimate !== "off" && t("about_ultimate")],
    [t("limit"), limits.join(" / ") || t("off"), limits.length > 0 && t("about_limit")],
    ...(turn_seconds
      ? [[t("turn_seconds"), t("seconds", { count: turn_seconds }), t("about_turn_seconds")]]
      : []),
  ];
  return h(
    "dl",
    { class: "mc-rules" },
    rows.map(([name, value, about]) =>
      h("div", null, h("dt", null, name), h("dd", null, value), about && h("dd", { class: "muted" }, about)),
    ),
  );
}
