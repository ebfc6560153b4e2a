import { LANGUAGES } from "../constants.js";
import { Icon } from "./icon.js";
import { language, setLanguage } from "./locale.js";
import { h } from "./preact.js";
import { t } from "./words.js";

/** Each language is named in itself, so it can be found from any other. */
export function LanguagePicker() {
  return h(
    "div",
    { class: "languages", role: "group", "aria-label": t("ui.language") },
    h(Icon, { name: "globe" }),
    Object.entries(LANGUAGES).map(([lang, name]) =>
      h(
        "button",
        { type: "button", lang, "aria-pressed": lang === language, onClick: () => setLanguage(lang) },
        name,
      ),
    ),
  );
}
