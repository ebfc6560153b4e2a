// Made by scripts/generate. Do not edit.
export const LANGUAGES = /** @type {const} */ ({"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"});
