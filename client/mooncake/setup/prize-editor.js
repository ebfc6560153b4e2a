/**
 * @import { Prize } from "../../protocol.js"
 * @import { Rules } from "../names.js"
 * @import { UnusedSheet } from "../../lists/unused-sheet.js"
 */

import { MOONCAKE_MAX_PRIZE_LINES, MOONCAKE_MAX_PRIZE_NAME, MOONCAKE_MAX_PRIZES } from "../../constants.js";
import { same } from "../../net/draft.js";
import { button } from "../../ui/button.js";
import { Toggle } from "../../ui/controls.js";
import { IconButton } from "../../ui/icon.js";
import { h, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { prizeName, throwName, tierName, tierSubtitle } from "../names.js";
import { TIERS, total } from "../prizes.js";
import { money, worth } from "../values.js";
import { AmountInput } from "./amount-input.js";
import { PrizeImport } from "./prize-import.js";
import "./editor.css";

/** @typedef {Prize & { key: number, typed: string, added?: boolean }} Row `count` is the last good one that was `typed`. */

let rowsMade = 0;
/** @param {Prize} prize @returns {Row} */
const rowOf = (prize) => ({ ...prize, key: rowsMade++, typed: String(prize.count) });

/** @param {Row[]} rows @returns {Prize[]} */
const prizesOf = (rows) =>
  rows.map(({ tier, name, count, rank, value }) => ({
    tier,
    name: name.trim(),
    count,
    rank: rank ?? undefined,
    value: value ?? undefined,
  }));

/** Chinese keyboards type full-width digits. @param {string} typed */
function countOf(typed) {
  const digits = typed.normalize("NFKC").trim();
  return /^\d+$/.test(digits) && +digits >= 1 && +digits <= MOONCAKE_MAX_PRIZES ? +digits : null;
}

/**
 * Six tiers of named items. `onChange` is called as each field is left, and a field being typed in is
 * never overwritten by new `prizes`.
 * @param {{ prizes: Prize[], rules: Rules, currency: string, unused: UnusedSheet, onChange(prizes: Prize[], currency?: string): void }} props
 */
export function PrizeEditor({ prizes, rules, currency, unused, onChange }) {
  const [rows, setRows] = useState(() => prizes.map(rowOf));
  const [replaced, setReplaced] = useState(/** @type {Row[] | null} */ (null));
  const [valuesAsked, setValuesAsked] = useState(false);
  const value = worth(rows);
  const typing = useRef(false);
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!typing.current && !same(prizes, prizesOf(rows))) setRows(prizes.map(rowOf));
  }, [JSON.stringify(prizes)]);

  /** @param {Row[]} next @param {string} [currency] */
  const commit = (next, currency) => {
    typing.current = false;
    setRows(next);
    onChange(prizesOf(next), currency);
  };
  /** For a button that its own change takes away, along with the keyboard's focus. @type {typeof commit} */
  const replace = (next, currency) => {
    list.current?.focus({ preventScroll: true });
    commit(next, currency);
  };
  /** @param {Row} row */
  const onType = (row) => {
    typing.current = true;
    setRows(rows.map((other) => (other.key === row.key ? row : other)));
  };
  /** @param {Prize[]} imported @param {string} currency */
  const onUse = (imported, currency) => {
    setReplaced(rows.some((row) => row.name) ? rows : null);
    replace(imported.map(rowOf), currency);
  };
  const onLeave = () => typing.current && commit(rows);

  const tiers = TIERS.map((tier) => {
    const items = rows.filter((row) => row.tier === tier);
    const add = () => commit([...rows, { ...rowOf({ tier, name: "", count: 1 }), added: true }]);
    const detail = items.length
      ? tier === 1 && items.length > 1 && t("setup.bundle")
      : t(tier === 1 ? "setup.titleOnly" : "setup.emptyTier");
    const named = items.filter((row) => row.rank);
    const follows = named.length > 0 && {
      items: named.map(prizeName).join(", "),
      throw: throwName({ rank: named[0].rank ?? 0, golden: false }),
    };
    return h(
      "div",
      { class: "mc-tier", role: "group", "aria-label": tierName(tier) },
      h(
        "div",
        { class: "head" },
        h(Cake, { tier }),
        h(
          "p",
          null,
          h("b", null, tierName(tier)),
          " ",
          h("span", { class: "muted" }, tierSubtitle(tier, rules)),
        ),
        h(IconButton, {
          name: "plus",
          label: t("setup.addTo", { tier: tierName(tier) }),
          disabled: rows.length >= MOONCAKE_MAX_PRIZE_LINES,
          onClick: add,
        }),
      ),
      items.map((row, at) =>
        h(Item, {
          key: row.key,
          row,
          number: at + 1,
          onType,
          onLeave,
          onValue:
            valuesAsked || value !== null
              ? (value) => {
                  setValuesAsked(true);
                  commit(rows.map((other) => (other === row ? { ...row, value } : other)));
                }
              : undefined,
          onRemove: () => replace(rows.filter((other) => other !== row)),
        }),
      ),
      detail && h("p", { class: "muted" }, detail),
      follows && h("p", { class: "muted" }, t.parts("setup.followsThrow", follows)),
    );
  });
  const undo = () => {
    if (replaced) replace(replaced);
    setReplaced(null);
  };
  return h(
    "div",
    { class: "mc-editor stack" },
    h(PrizeImport, { rules, unused, onUse }),
    replaced && button(t("setup.undo"), undo, { icon: "back" }),
    value === null && h(Toggle, { label: t("lists.values"), checked: valuesAsked, onChange: setValuesAsked }),
    h("div", { ref: list, tabIndex: -1 }, tiers),
    h(
      "b",
      { class: "total" },
      t("setup.total", { count: total(rows) }),
      value !== null && h("small", null, t("mooncake.worth", { value: money(value, currency) })),
    ),
  );
}

/**
 * @param {{ row: Row, number: number, onType(row: Row): void, onLeave(): void, onRemove(): void,
 *   onValue?(value: number | null): void }} props
 */
function Item({ row, number, onType, onLeave, onRemove, onValue }) {
  const first = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => void (row.added && first.current?.focus()), []);
  const params = { tier: tierName(row.tier), number };
  const invalid = countOf(row.typed) === null;
  /** @param {(value: string) => Partial<Row>} edit */
  const handlers = (edit) => ({
    onInput: (/** @type {Event} */ event) =>
      onType({ ...row, ...edit(/** @type {HTMLInputElement} */ (event.target).value) }),
    onChange: onLeave,
    onBlur: onLeave,
  });
  return h(
    "div",
    { class: "item" },
    h("input", {
      ref: first,
      value: row.name,
      dir: "auto",
      maxLength: MOONCAKE_MAX_PRIZE_NAME,
      placeholder: t("setup.itemHint"),
      "aria-label": t("setup.item", params),
      ...handlers((name) => ({ name })),
    }),
    h("span", { "aria-hidden": true }, "×"),
    h("input", {
      value: row.typed,
      inputMode: "numeric",
      "aria-label": t("setup.count", params),
      "aria-invalid": invalid,
      ...handlers((typed) => ({ typed, count: countOf(typed) ?? row.count })),
    }),
    h(IconButton, { name: "trash", label: t("setup.remove", params), onClick: onRemove }),
    invalid &&
      h("p", { role: "alert" }, t("setup.badCount", { most: MOONCAKE_MAX_PRIZES, count: row.count })),
    onValue &&
      h(
        "div",
        { class: "value" },
        h("small", { "aria-hidden": true }, t("lists.role_value")),
        h(AmountInput, { value: row.value, label: t("lists.value", params), onChange: onValue }),
      ),
  );
}
