/**
 * @import { Handout, SignOff, SignOffTable } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 */
import "./finance.css";
import { api, download } from "../../net/api.js";
import { button } from "../../ui/button.js";
import { Picture, slotOf } from "../../ui/picture.js";
import { h } from "../../ui/preact.js";
import { toast } from "../../ui/toast.js";
import { figure, language, t } from "../../ui/words.js";

const amount = new Intl.NumberFormat(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 }).format;

/** A host's sheets to sign, on paper or as a workbook. @param {Pick<Props, "room"> & { list: Handout, print(content: ComponentChildren): void }} props */
export function Finance({ room: { code, token }, list, print }) {
  const query = `game=${list.game}&language=${language}&utc_offset=${-new Date(list.at).getTimezoneOffset()}`;
  /** @param {string} route @param {(reply: any) => void} use */
  const fetching = (route, use) => () =>
    api(`rooms/${code}/${route}`, { token }).then(use, ({ message }) => toast(message));
  const printSheets = fetching(`sign-off?${query}`, (sheets) => print(h(Sheets, { sheets, list })));
  const save = fetching("download-pass", (pass) =>
    download(`rooms/${code}/handout.xlsx?${query}&download=${pass.download}`),
  );
  return [
    button(t("handout.printSignOff"), printSheets, { icon: "print" }),
    button(t("handout.workbook"), save, { icon: "download" }),
  ];
}

/** @param {{ sheets: SignOff, list: Handout }} props */
function Sheets({ sheets: { title, about, tables, signers }, list }) {
  /** @param {SignOffTable} table */
  const sheet = (table) => {
    const columns = table.columns.filter(({ printed }) => printed);
    const whole = columns.reduce((sum, { width }) => sum + width, 0);
    /** @param {SignOffTable["rows"][number]} cells @param {import("../../protocol.js").HandoutItem} [prize] */
    const row = (cells, prize) =>
      columns.map(({ kind }, at) => {
        const cell = cells[at];
        const text = typeof cell === "number" ? (kind === "money" ? amount : figure)(cell) : cell;
        return h(
          "td",
          { class: kind },
          kind === "item" && prize && h(Picture, { slot: slotOf(prize) }),
          h("bdi", null, text),
        );
      });
    // A browser repeats a table's head on each page, so a loose page still says what it is.
    const heading = h(
      "td",
      { colSpan: columns.length, class: "heading" },
      h(Picture, { slot: "logo", large: true }),
      h("h1", null, h("bdi", null, title)),
      h("h2", null, table.title),
      about.map((line) => h("p", null, line)),
    );
    return h(
      "table",
      null,
      h(
        "colgroup",
        null,
        columns.map(({ width }) => h("col", { style: { width: `${(100 * width) / whole}%` } })),
      ),
      h(
        "thead",
        null,
        h("tr", null, heading),
        h(
          "tr",
          null,
          columns.map(({ title, kind }) => h("th", { class: kind }, title)),
        ),
      ),
      h(
        "tbody",
        null,
        table.rows.map((cells, at) => h("tr", null, row(cells, list.items[at]))),
      ),
      h(
        "tbody",
        { class: "totals" },
        table.totals.map((cells) => h("tr", null, row(cells))),
      ),
    );
  };
  const signing = () =>
    h(
      "p",
      { class: "signers" },
      signers.map((signer) => h("span", null, signer)),
    );
  const [people, ...totals] = tables.map(sheet);
  return h(
    "div",
    { class: "mc-sign-off" },
    h("section", null, people, signing()),
    h("section", null, totals, signing()),
  );
}
