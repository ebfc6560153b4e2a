/**
 * @import { Prize, PrizePreview } from "../../protocol.js"
 * @import { Kind } from "../../lists/list-import.js"
 * @import { UnusedSheet } from "../../lists/unused-sheet.js"
 * @import { Rules } from "../names.js"
 */

import { ListImport } from "../../lists/list-import.js";
import { h } from "../../ui/preact.js";
import { figure, t } from "../../ui/words.js";
import { prizeName, tierName } from "../names.js";
import { TIERS, total } from "../prizes.js";
import { money, worth } from "../values.js";

/** The rules decide which tier a traditional name means. @param {Rules} rules @returns {Kind} */
const prizeKind = (rules) => ({
  name: "prizes",
  query: `?rules=${rules}`,
  columns: ["tier", "item", "count", "value", "total_value"],
  fields: ["tier", "item", "count", "value"],
  options: {
    tier: Object.fromEntries([["", t("lists.asAbove")], ...TIERS.map((tier) => [tier, tierName(tier)])]),
  },
  show: ({ tier, item, count, value }, /** @type {PrizePreview} */ { currency }) => [
    item && h("small", null, tierName(+tier)),
    h("b", null, h("bdi", null, prizeName({ tier: +tier, name: item })), ` ×\u00a0${count}`),
    value && h("small", null, t("lists.each", { value: money(+value, currency) })),
  ],
  summary(/** @type {PrizePreview} */ { prizes, currency }) {
    const [count, value] = [figure(total(prizes ?? [])), worth(prizes ?? [])];
    return value === null
      ? t("lists.prizes", { count })
      : t("lists.prizesWorth", { count, value: money(value, currency) });
  },
});

/** @param {{ rules: Rules, unused: UnusedSheet, onUse(prizes: Prize[], currency: string): void }} props */
export const PrizeImport = ({ rules, unused, onUse }) =>
  h(ListImport, { kind: prizeKind(rules), unused, onUse: ({ prizes, currency }) => onUse(prizes, currency) });
