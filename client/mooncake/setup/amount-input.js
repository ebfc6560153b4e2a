import { MOONCAKE_MAX_VALUE } from "../../constants.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** Null for none, and NaN if it is no clear amount: "1.000" is one in some countries. @param {string} typed */
function amountOf(typed) {
  const plain = typed.normalize("NFKC").replace(/\s|^[\p{Sc}P]|元$/gu, "");
  const digits = plain.replace(/,(?=\d{3}(?!\d))/g, "").replace(",", ".");
  if (!digits) return null;
  return /^(\d+\.?\d{0,2}|\.\d\d?)$/.test(digits) && +digits <= MOONCAKE_MAX_VALUE ? +digits : Number.NaN;
}

/**
 * A field for an amount of money, which is handed on when the field is left.
 * @param {{ value: number | null | undefined, label: string, onChange(value: number | null): void }} props
 */
export function AmountInput({ value, label, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const amount = amountOf(typed ?? "");
  const leave = () => {
    if (typed === null || Number.isNaN(amount)) return;
    setTyped(null);
    onChange(amount);
  };
  return [
    h("input", {
      class: "amount",
      value: typed ?? (typeof value === "number" ? Math.round(value * 100) / 100 : ""),
      inputMode: "decimal",
      "aria-label": label,
      "aria-invalid": Number.isNaN(amount),
      onInput: (event) => setTyped(event.currentTarget.value),
      onChange: leave,
    }),
    Number.isNaN(amount) && h("p", { role: "alert" }, t("lists.badAmount")),
  ];
}
