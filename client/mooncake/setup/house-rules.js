/**
 * @import { MooncakeSettings } from "../../protocol.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @import { Change } from "./draft.js"
 */
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** @typedef {"out_of_bowl" | "limit_laps" | "limit_minutes"} Amount */

/** @type {Record<Amount, { unit: "percent" | "laps" | "minutes", offered: number[] }>} */
const AMOUNTS = {
  out_of_bowl: { unit: "percent", offered: [0, 1, 2, 3, 5, 10, 15, 20] },
  limit_laps: { unit: "laps", offered: [0, 1, 2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100] },
  limit_minutes: { unit: "minutes", offered: [0, 5, 10, 15, 20, 30, 45, 60, 90, 120] },
};

/** @param {Amount} key @param {number | null} count */
const amount = (key, count) => (count ? t(`setup.${AMOUNTS[key].unit}`, { count }) : t("setup.off"));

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
      t(`setup.${key}`),
      about,
      select(key, values, (count) => amount(key, count)),
    );
  };
  /** @param {"steals" | "last_lap"} key @param {boolean} checked @param {boolean} disabled */
  const toggle = (key, checked, disabled) =>
    field(
      t(`setup.${key}`),
      t(`setup.about_${key}`),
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
      t(`setup.${rules}`),
    );

  return h(
    "div",
    { class: "mc-fields" },
    h(
      "div",
      { class: "mc-choice", role: "radiogroup", "aria-label": t("setup.ruleSet") },
      preset("philippine"),
      preset("xiamen"),
    ),
    h("p", { class: "muted" }, t(`setup.about_${settings.rules}`)),
    toggle("steals", settings.steals, settings.rules === "xiamen"),
    toggle("last_lap", settings.steals && !!settings.last_lap, !settings.steals),
    quantity("out_of_bowl", t("setup.about_out_of_bowl")),
    field(
      t("setup.ultimate"),
      t("setup.about_ultimate"),
      select(
        "ultimate",
        /** @type {MooncakeSettings["ultimate"][]} */ (["off", "unclaimed", "everything"]),
        (value) => t(`setup.${value}`),
      ),
    ),
    quantity("limit_laps", t("setup.about_limit")),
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
    [t("setup.ruleSet"), t(`setup.${rules}`), t(`setup.about_${rules}`)],
    [
      t("setup.steals"),
      t(steals ? "setup.on" : "setup.off"),
      t(steals ? "setup.about_steals" : "setup.noSteals"),
    ],
    [t("setup.last_lap"), t(lastLap ? "setup.on" : "setup.off"), lastLap && t("setup.about_last_lap")],
    [
      t("setup.out_of_bowl"),
      amount("out_of_bowl", out_of_bowl),
      out_of_bowl > 0 && t("setup.about_out_of_bowl"),
    ],
    [t("setup.ultimate"), t(`setup.${ultimate}`), ultimate !== "off" && t("setup.about_ultimate")],
    [t("setup.limit"), limits.join(" / ") || t("setup.off"), limits.length > 0 && t("setup.about_limit")],
    ...(turn_seconds
      ? [
          [
            t("setup.turn_seconds"),
            t("setup.seconds", { count: turn_seconds }),
            t("setup.about_turn_seconds"),
          ],
        ]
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
