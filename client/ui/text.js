import { loadWords } from "./words.js";

/** @type {import("./words.js").Words<typeof import("./words/en.js").default>} */
export const t = await loadWords((lang) => import(`./words/${lang}.js`));
