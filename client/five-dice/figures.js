import { h } from "../ui/preact.js";

/**
 * A table in a dialog.
 * @param {import("../ui/preact.js").ComponentChild[]} headings
 * @param {import("../ui/preact.js").ComponentChild[][]} rows Each begins with its own heading.
 * @param {(string | null)[]} classes By row.
 */
export function figures(headings, rows, classes = []) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([heading, ...cells], at) =>
    h(
      "tr",
      { class: classes[at] },
      h("th", { scope: "row" }, heading),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  return h("table", { class: "figures" }, h("thead", null, h("tr", null, head)), h("tbody", null, body));
}
