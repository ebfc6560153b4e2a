import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** The playoffs in three steps. @param {{settings: import("../../protocol.js").MooncakeSettings}} props */
export function Steps({ settings }) {
  const steps =
    settings.playoffs === "banquet"
      ? [t("party.banquet1"), t("party.banquet2"), t("party.banquet3")]
      : [
          t("party.heats1", { count: settings.heat_throws }),
          t("party.heats2", { count: settings.advance }),
          t("party.heats3"),
        ];
  return [
    h("h3", null, t("party.how")),
    h(
      "ol",
      { class: "steps stack" },
      steps.map((step) => h("li", null, step)),
    ),
  ];
}
