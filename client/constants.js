// Made by scripts/generate. Do not edit.
export const LANGUAGES = /** @type {const} */ ({"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"});
export const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "perfect"]);
export const MAX_NAME = /** @type {const} */ (24);
export const MAX_TYPED_NAME = /** @type {const} */ (200);
export const MAX_GUESTS = /** @type {const} */ (1000);
export const MAX_TABLES = /** @type {const} */ (500);
export const MAX_CHAT_LINE = /** @type {const} */ (200);
export const MAX_IN_SMALL_ROOM = /** @type {const} */ (12);
export const MAX_ROOMS_ASKED = /** @type {const} */ (50);
export const FIVE_DICE_MAX_SEATS = /** @type {const} */ (6);
export const MOONCAKE_MAX_AT_BOWL = /** @type {const} */ (24);
export const MOONCAKE_MAX_HEAT_THROWS = /** @type {const} */ (20);
export const MOONCAKE_MAX_PRIZE_NAME = /** @type {const} */ (60);
export const MOONCAKE_MAX_PRIZE_LINES = /** @type {const} */ (250);
export const MOONCAKE_MAX_PRIZES = /** @type {const} */ (20000);
export const MOONCAKE_MAX_TABLE_PRIZES = /** @type {const} */ (1000);
