/** A room's code from whatever was typed or pasted: any case or width, stray spaces, or the whole link. @param {string} typed */
export const readCode = (typed) =>
  typed
    .normalize("NFKC")
    .replace(/.*\/r\/([^/?#]*).*/, "$1")
    .replace(/%20|[^a-z\d]/gi, "")
    .toUpperCase();
