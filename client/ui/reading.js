import { LANGUAGES } from "../constants.js";
import { language, setLanguage } from "./locale.js";
import { h, useState } from "./preact.js";
import { isLargeText, setLargeText } from "./text-size.js";
import { t } from "./words.js";

/** The language and the size of text. Each language is named in itself, so it can be found from any other. */
export function ReadingOptions() {
  const [large, showLarge] = useState(isLargeText);
  const resize = () => {
    setLargeText(!large);
    showLarge(!large);
  };
  return h(
    "div",
    { class: "reading" },
    h(
      "div",
      { role: "group", "aria-label": t("ui.language") },
      Object.entries(LANGUAGES).map(([lang, name]) =>
        h(
          "button",
          { type: "button", lang, "aria-pressed": lang === language, onClick: () => setLanguage(lang) },
          name,
        ),
      ),
    ),
    h(
      "button",
      { type: "button", class: "button", "aria-pressed": large, onClick: resize },
      t("ui.large_text"),
    ),
  );
}
