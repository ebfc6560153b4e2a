// Names as people paste them from a chat, a note or a spreadsheet.

// Such as "Coming tonight:" or "#接龙", alone or before the first name.
const HEADING = /^\s*(#.*|.*[:：])/;
const LIST_MARK = /^([-*•·–]|[(（]?\p{Nd}+[.)）．]|\p{Nd}+(\s|$)|[①-⑳])\s*/u;
const SEPARATOR = /[,;\t，、；]/;
// Chinese names need no comma between them. A lone character is a surname, and stays with what follows.
const CHINESE_NAMES = /^\p{sc=Han}{2,}(\s+\p{sc=Han}{2,})+$/u;

/** @param {string} text @returns {string[]} */
export const readNames = (text) =>
  text
    .split(/[\r\n]/)
    .flatMap((line) => line.replace(HEADING, "").split(SEPARATOR))
    .map((part) => part.trim().replace(LIST_MARK, "").replace(/。$/, ""))
    .flatMap((part) => (CHINESE_NAMES.test(part) ? part.split(/\s+/) : part))
    .filter(Boolean);
