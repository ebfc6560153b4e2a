/**
 * @import { MooncakeSettings } from "../../protocol.js"
 * @import { Draft } from "../../net/draft.js"
 */
import { Select, Toggle } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { RuleSet } from "./rule-set.js";

/** @typedef {"out_of_bowl" | "limit_laps" | "limit_minutes"} Amount */

/** @type {Record<Amount, { unit: "percent" | "laps" | "minutes", offered: number[] }>} */
const AMOUNTS = {
  out_of_bowl: { unit: "percent", offered: [0, 1, 2, 3, 5, 10, 15, 20] },
  limit_laps: { unit: "laps", offered: [0, 1, 2, 3, 5, 8, 10, 12, 15, 20, 25, 30, 40, 50, 75, 100] },
  limit_minutes: { unit: "minutes", offered: [0, 5, 10, 15, 20, 30, 45, 60, 90, 120] },
};

/** @param {MooncakeSettings["ultimate"]} option */
const name = (option) => t(option === "off" ? "ui.off" : `setup.${option}`);

/** @param {Amount} key @param {number | null} count */
const amount = (key, count) => (count ? t(`setup.${AMOUNTS[key].unit}`, { count }) : t("ui.off"));

/** The host's controls. @param {{ settings: MooncakeSettings, change: Draft["change"] }} props */
export function RulesForm({ settings, change }) {
  /** @param {Amount} key @param {string} [about] */
  const quantity = (key, about) =>
    h(Select, {
      label: t(`setup.${key}`),
      about,
      value: settings[key] ?? 0,
      options: AMOUNTS[key].offered,
      name: (/** @type {number} */ count) => amount(key, count),
      onChange: (count) => change({ [key]: count }),
    });
  /** @param {"steals" | "last_lap"} key @param {boolean} checked @param {boolean} disabled */
  const toggle = (key, checked, disabled) =>
    h(Toggle, {
      label: t(`setup.${key}`),
      about: t(`setup.about_${key}`),
      checked,
      disabled,
      onChange: (on) => change({ [key]: on }),
    });

  return h(
    "div",
    { class: "mc-fields stack" },
    h(RuleSet, { settings, change }),
    toggle("steals", settings.steals, settings.rules === "xiamen"),
    toggle("last_lap", settings.steals && !!settings.last_lap, !settings.steals),
    quantity("out_of_bowl", t("setup.about_out_of_bowl")),
    h(Select, {
      label: t("setup.ultimate"),
      about: t("setup.about_ultimate"),
      value: settings.ultimate,
      options: ["off", "unclaimed", "everything"],
      name,
      onChange: (/** @type {MooncakeSettings["ultimate"]} */ ultimate) => change({ ultimate }),
    }),
    quantity("limit_laps", t("setup.about_limit")),
    !settings.slot_minutes && quantity("limit_minutes"),
    !settings.table_size && h(Ending, { settings, change }),
  );
}

/** @param {{ settings: MooncakeSettings, change: Draft["change"] }} props */
export function Ending({ settings, change }) {
  return [
    h(Select, {
      label: t("setup.ending"),
      about: t(`setup.about_${settings.ending}`),
      value: settings.ending,
      options: ["share", "leave", "winner_take_all"],
      name: (/** @type {MooncakeSettings["ending"]} */ ending) => t(`setup.${ending}`),
      onChange: (ending) => change({ ending }),
    }),
    settings.prizes &&
      settings.ending === "winner_take_all" &&
      h("p", { class: "callout" }, t("setup.shareAdvice")),
  ];
}

/** The rules in force, for reading. @param {{ settings: MooncakeSettings }} props */
export function RulesList({ settings }) {
  const { rules, steals, out_of_bowl, ultimate, limit_laps, limit_minutes, turn_seconds } = settings;
  const lastLap = steals && settings.last_lap;
  const minutes = settings.slot_minutes || limit_minutes;
  const limits = [
    limit_laps && amount("limit_laps", limit_laps),
    minutes && amount("limit_minutes", minutes),
  ].filter(Boolean);
  const rows = [
    [t("setup.ruleSet"), t(`setup.${rules}`), t(`setup.about_${rules}`)],
    ...(settings.real_dice ? [[t("setup.real_dice"), t("ui.on"), t("setup.about_real_dice")]] : []),
    [t("setup.steals"), t(steals ? "ui.on" : "ui.off"), t(steals ? "setup.about_steals" : "setup.noSteals")],
    [t("setup.last_lap"), t(lastLap ? "ui.on" : "ui.off"), lastLap && t("setup.about_last_lap")],
    [
      t("setup.out_of_bowl"),
      amount("out_of_bowl", out_of_bowl),
      out_of_bowl > 0 && t("setup.about_out_of_bowl"),
    ],
    [t("setup.ultimate"), name(ultimate), ultimate !== "off" && t("setup.about_ultimate")],
    [t("setup.limit"), limits.join(" / ") || t("ui.off"), limits.length > 0 && t("setup.about_limit")],
    [t("setup.ending"), t(`setup.${settings.ending}`), t(`setup.about_${settings.ending}`)],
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
