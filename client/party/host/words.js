import { loadWords } from "../../ui/words.js";

/** @type {import("../../ui/words.js").Words<typeof import("./words/en.js").default>} */
export const t = await loadWords((lang) => import(`./words/${lang}.js`));
