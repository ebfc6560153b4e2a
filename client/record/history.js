import { Select, Toggle } from "../ui/controls.js";
import { IconButton } from "../ui/icon.js";
import { h, useMemo, useRef, useState } from "../ui/preact.js";
import { searchField } from "../ui/search.js";
import { figure, t } from "../ui/words.js";
import { HistoryLine, tableName } from "./history-line.js";

/** @import { RecordLines, Search } from "./lines.js" */
/** @typedef {{currentTarget: HTMLInputElement | HTMLSelectElement}} Edit */

const PAGE = 40; // lines; only these are drawn, however long the game was

/** @param {{lines: RecordLines}} props */
export function History({ lines }) {
  const [search, setSearch] = useState({ player: "", table: 0, prizes: false });
  const [page, setPage] = useState(1);
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const found = useMemo(() => lines.find(search), [lines, search]);
  const rolls = found.filter(({ entry }) => "dice" in entry).length;
  const pages = Math.ceil(found.length / PAGE);
  const refine = (/** @type {Partial<Search>} */ change) => {
    setSearch({ ...search, ...change });
    setPage(1);
  };
  const turn = (/** @type {number} */ to) => {
    setPage(Math.max(1, Math.min(pages, Math.round(to) || 1)));
    section.current?.scrollIntoView();
  };
  return h(
    "section",
    { class: "stack record-history", ref: section },
    h(
      "div",
      { class: "row record-heading" },
      h("h3", null, t("record.historyTitle")),
      h(
        "p",
        { class: "muted", role: "status" },
        found.length ? t("record.found", { count: rolls, figure: figure(rolls) }) : t("record.nothingFound"),
      ),
    ),
    h(Filters, { lines, search, refine }),
    h(
      "ol",
      null,
      found.slice((page - 1) * PAGE, page * PAGE).map((line) => h(HistoryLine, { line, lines })),
    ),
    pages > 1 && h(Pager, { page, pages, turn }),
  );
}

/** @param {{lines: RecordLines, search: Search, refine: (change: Partial<Search>) => void}} props */
function Filters({ lines, search, refine }) {
  return h(
    "div",
    { class: "row record-filters", role: "search" },
    searchField(t("record.findPlayer"), search.player, (player) => refine({ player })),
    lines.manyTables &&
      h(Select, {
        label: t("record.whichTable"),
        bare: true,
        value: search.table,
        options: [0, ...lines.tables.keys()],
        name: (/** @type {number} */ id) => {
          const table = lines.tables.get(id);
          return table ? tableName(table, lines) : t("record.allTables");
        },
        onChange: (/** @type {number} */ table) => refine({ table }),
      }),
    lines.game.record.prizes &&
      h(Toggle, {
        label: t("record.prizesOnly"),
        checked: search.prizes,
        onChange: (prizes) => refine({ prizes }),
      }),
  );
}

/** @param {{page: number, pages: number, turn: (to: number) => void}} props */
function Pager({ page, pages, turn }) {
  const onChange = (/** @type {Edit} */ event) => turn(Number(event.currentTarget.value));
  return h(
    "div",
    { class: "row record-pager" },
    h(IconButton, {
      name: "back",
      label: t("record.earlier"),
      disabled: page === 1,
      onClick: () => turn(page - 1),
    }),
    h(
      "label",
      null,
      t("record.page"),
      " ",
      h("input", { type: "number", min: 1, max: pages, value: page, onChange }),
    ),
    t("record.ofPages", { pages: figure(pages) }),
    h(IconButton, {
      name: "next",
      label: t("record.later"),
      disabled: page === pages,
      onClick: () => turn(page + 1),
    }),
  );
}
