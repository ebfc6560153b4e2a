/** A room's code from whatever was typed or pasted: any case or width, stray spaces, or a message that holds the link. @param {string} typed */
export function readCode(typed) {
  const text = typed.normalize("NFKC");
  const linked = text.match(/.*\/r\/([a-z\d]{6})(?![a-z\d])/i) ?? text.match(/.*\/r\/([^/?#]*)/);
  return (linked?.[1] ?? text).replace(/%20|[^a-z\d]/gi, "").toUpperCase();
}
