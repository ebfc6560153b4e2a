/**
 * @import { MooncakeSettings, Plan, Prize } from "../../protocol.js"
 * @import { Room } from "../../net/room.js"
 * @typedef {{ room: Room, prizes: Prize[], onChange(prizes: Prize[]): void }} BudgetProps
 */

import { MOONCAKE_MAX_CURRENCY } from "../../constants.js";
import { useReply } from "../../net/reply.js";
import { useExpected } from "../../party/host/expected.js";
import { button } from "../../ui/button.js";
import { Field } from "../../ui/controls.js";
import { confirm } from "../../ui/dialog.js";
import { h } from "../../ui/preact.js";
import { useStored } from "../../ui/stored.js";
import { t } from "../../ui/words.js";
import { tierShort } from "../names.js";
import { total } from "../prizes.js";
import { money, worth } from "../values.js";
import { AmountInput } from "./amount-input.js";
import { splitBudget } from "./split.js";
import "./editor.css";

/** @param {Room} room */
const settingsOf = (room) => /** @type {MooncakeSettings} */ (room.draft.settings);

/** What all the prizes are worth, beside the host's budget. @param {BudgetProps} props */
export function Budget(props) {
  const { table_size: party, playoffs } = settingsOf(props.room);
  return party && playoffs === "banquet"
    ? h(BanquetBudget, props)
    : h(Spending, { ...props, tables: 1, final: [] });
}

/** @param {BudgetProps} props */
function BanquetBudget(props) {
  const { room } = props;
  const settings = settingsOf(room);
  const { guests } = useExpected({ room, state: room.state });
  /** @type {{ reply?: Plan }} */
  const { reply: plan } = useReply("mooncake/plan", { body: { settings, players: guests } });
  const tables = settings.tables ?? plan?.rounds[0].length;
  return tables ? h(Spending, { ...props, tables, final: settings.final_prizes }) : null;
}

/** @param {BudgetProps & { tables: number, final: Prize[] }} props */
function Spending({ room, prizes, onChange, tables, final }) {
  const { currency, split_prizes: split } = settingsOf(room);
  // It stays in the host's browser, because every guest is sent the settings.
  const [budget, setBudget] = useStored(`budget.${room.code}`, 0);
  const copies = split ? 1 : tables;
  const bought = prizes.map((prize) => ({ ...prize, count: prize.count * copies }));
  const spent = worth([...bought, ...final]);
  const unvalued = total([...bought, ...final].filter((prize) => typeof prize.value !== "number"));
  const over = Math.round(((spent ?? 0) - budget) * 100) / 100;
  const shown = (/** @type {number | null} */ amount) => money(amount ?? 0, currency);
  const toSplit = budget - (worth(final) ?? 0);
  const tiers = toSplit > 0 ? splitBudget(toSplit, bought, tables) : [];

  const apply = async () => {
    const ask = { title: t("lists.useSplit"), text: t("lists.replacesValues") };
    if (worth(prizes) !== null && !(await confirm(ask))) return;
    onChange(
      prizes.map((prize) => ({ ...prize, value: tiers.find(({ tier }) => tier === prize.tier)?.each })),
    );
  };
  const title = budget
    ? t("lists.spentOf", { spent: shown(spent), budget: shown(budget) })
    : t(spent === null ? "lists.budget" : "lists.spent", { spent: shown(spent) });
  return h(
    "details",
    { class: "mc-budget" },
    h(
      "summary",
      { class: "summary" },
      h("span", null, title),
      budget
        ? h(
            "small",
            { class: over > 0 ? "over" : "" },
            t(over > 0 ? "lists.over" : "lists.under", { amount: shown(Math.abs(over)) }),
          )
        : null,
    ),
    h(
      "div",
      { class: "stack" },
      copies > 1 && h("p", { class: "muted" }, t("lists.forTables", { count: copies })),
      spent !== null && unvalued > 0 && h("p", { class: "muted" }, t("lists.unvalued", { count: unvalued })),
      h(
        Field,
        { label: t("lists.budget") },
        h(AmountInput, {
          value: budget || null,
          label: t("lists.budget"),
          onChange: setBudget,
        }),
      ),
      h(
        Field,
        { label: t("lists.currency") },
        h("input", {
          key: currency,
          class: "amount",
          defaultValue: currency,
          maxLength: MOONCAKE_MAX_CURRENCY,
          placeholder: t("lists.currencyHint"),
          onChange: (event) => room.draft.change({ currency: event.currentTarget.value.trim() }),
        }),
      ),
      tiers.length > 0 && [h(Split, { tiers, shown }), button(t("lists.useSplit"), apply)],
      h("p", { class: "muted" }, t("lists.labels")),
    ),
  );
}

/** @param {{ tiers: ReturnType<typeof splitBudget>, shown(amount: number): string }} props */
function Split({ tiers, shown }) {
  const headings = [t("lists.role_tier"), t("lists.eachHeading"), t("lists.allHeading")];
  return h(
    "table",
    { class: "figures" },
    h("caption", null, h("b", null, t("lists.split")), h("small", null, t("lists.about_split"))),
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", null, heading)),
      ),
    ),
    h(
      "tbody",
      null,
      tiers.map(({ tier, count, each }) =>
        h(
          "tr",
          null,
          h("th", null, `${tierShort(tier)} ×\u00a0${count}`),
          h("td", null, shown(each)),
          h("td", null, shown(each * count)),
        ),
      ),
    ),
  );
}
