/**
 * @import { MooncakeSettings } from "../../protocol.js"
 * @import { Draft } from "../../net/draft.js"
 */
import { Choice, Select, Toggle } from "../../ui/controls.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { nameUnder } from "../names.js";
import { TIERS } from "../prizes.js";

/**
 * The first questions, since they decide what each prize is called, which throw wins it, and how it is thrown.
 * @param {{ settings: MooncakeSettings, change: Draft["change"] }} props
 */
export function RuleSet({ settings, change }) {
  return [
    h(Choice, {
      label: t("setup.ruleSet"),
      about: t(`setup.about_${settings.rules}`),
      value: settings.rules,
      options: ["philippine", "xiamen"],
      name: (/** @type {MooncakeSettings["rules"]} */ rules) => t(`setup.${rules}`),
      onChange: (/** @type {MooncakeSettings["rules"]} */ rules) =>
        change({ rules, steals: true, last_lap: rules === "xiamen" }),
    }),
    h(Select, {
      label: t("setup.tierNames"),
      value: settings.tier_names,
      options: ["chinese", "pinyin", "hokkien", "plain"],
      name: (/** @type {MooncakeSettings["tier_names"]} */ names) => t(`setup.names_${names}`),
      onChange: (tier_names) => change({ tier_names }),
    }),
    h("p", { class: "muted" }, TIERS.map((tier) => nameUnder(settings, tier)).join(" · ")),
    // One bowl has this among its ways to play.
    settings.table_size &&
      h(Toggle, {
        label: t("setup.real_dice"),
        about: t("setup.about_real_dice"),
        checked: settings.real_dice,
        onChange: (real_dice) => change({ real_dice }),
      }),
  ];
}
