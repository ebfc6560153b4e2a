/**
 * @import { MooncakeSettings, Plan, Prize } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 */

import { isBlank, pointOutUnused, useUnusedSheet } from "../../lists/unused-sheet.js";
import { useReply } from "../../net/reply.js";
import { Unsaved } from "../../room/options.js";
import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { Icon } from "../../ui/icon.js";
import { lazy } from "../../ui/lazy.js";
import { h, useEffect, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { HandoutButton } from "../dialogs.js";
import { TIERS } from "../prizes.js";
import { RulesForm, RulesList } from "./house-rules.js";
import { NextYearButton } from "./next-year.js";
import { suggestedFor } from "./suggestions.js";
import { PrizeSummary } from "./summary.js";

const PrizeEditor = lazy(() => import("./prize-editor.js").then((module) => module.PrizeEditor));
const Budget = lazy(() => import("./budget.js").then((module) => module.Budget));

/** What a room with no list plays for, and what a new list starts from. */
const CAKES = TIERS.map((tier) => ({ tier, name: "", count: 2 ** (tier - 1) }));
const SECONDS_A_THROW = 6; // an assumption: the roll, a look at it, and the next player's tap

/**
 * The prizes and house rules. The host edits, and everyone else reads.
 * @param {Props} props
 */
export function Setup({ room, state }) {
  const { change } = room.draft;
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  const { host, room: view } = state;
  const filled = Math.min(settings.fill_to ?? settings.seats, settings.seats);
  const botsWillSit = settings.fill_bots && view.players.length < filled;
  return h(
    "div",
    { class: "mc-setup stack" },
    h(HandoutButton, { room, state }),
    h("h3", null, t(settings.prizes ? "setup.real" : "setup.prizes")),
    h(Prizes, { room, host }),
    h(Unsaved, { room }),
    host &&
      settings.prizes &&
      botsWillSit &&
      h(
        "div",
        { class: "mc-note callout" },
        h("p", null, t("setup.botsAdvice")),
        button(t("setup.botsOff"), () => change({ fill_bots: false })),
      ),
    h(Length, { settings, players: botsWillSit ? filled : Math.max(view.players.length, 1) }),
    h("h3", null, t("setup.houseRules")),
    host ? h(RulesForm, { settings, change }) : h(RulesList, { settings }),
    host && h(NextYearButton, { room }),
  );
}

/** @param {Pick<Props, "room"> & { host: boolean }} props */
export function Prizes({ room, host }) {
  const { prizes } = /** @type {MooncakeSettings} */ (room.draft.settings);
  const summary = [
    !prizes && h("p", { class: "muted" }, t("setup.forFun")),
    h(PrizeSummary, { prizes: prizes ?? CAKES }),
  ];
  if (!host) return summary;

  const forFun = async () => {
    if (await confirm({ title: t("setup.backToFun"), text: t("setup.dropAsk"), danger: true }))
      room.draft.change({ prizes: null });
  };
  const label = t(prizes ? "setup.edit" : "setup.enter");
  const more = prizes && button(t("setup.backToFun"), forFun);
  return h(EditableList, { room, list: "prizes", label, summary, more });
}

/**
 * A list's summary, or its editor. `more` stands beside the button that opens the editor.
 * @param {Pick<Props, "room"> & { list: "prizes" | "final_prizes", label: string, summary: ComponentChildren, more?: ComponentChildren }} props
 */
export function EditableList({ room, list, label, summary, more }) {
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  const unused = useUnusedSheet(room.code, list);
  const [opened, setOpened] = useState(false);
  const waiting = !isBlank(unused.source);
  useEffect(() => void (waiting && setOpened(true)), [waiting]);
  const editing = opened || waiting;
  const toggle = () => pointOutUnused(room.code, list) || setOpened(!editing);
  const prizes = settings[list] ?? CAKES;
  /** @param {Prize[]} next @param {string} [currency] That of an imported list, if it names one. */
  const onChange = (next, currency) =>
    room.draft.change({
      [list]: next,
      ...(list === "prizes" && suggestedFor(settings, next)),
      ...(currency && { currency }),
    });
  return [
    editing
      ? h(PrizeEditor, { prizes, rules: settings.rules, currency: settings.currency, unused, onChange })
      : summary,
    list === "prizes" && (editing || settings.prizes) && h(Budget, { room, prizes, onChange }),
    h(
      "div",
      { class: "row" },
      button(editing ? t("setup.done") : label, toggle, {
        icon: editing ? "check" : "edit",
        "aria-expanded": editing,
      }),
      !editing && more,
    ),
  ];
}

/** @param {{ settings: MooncakeSettings, players: number }} props */
function Length({ settings, players }) {
  /** @type {{ reply?: Plan, error?: string }} */
  const { reply: plan, error } = useReply("mooncake/plan", { body: { settings, players } });
  if (!plan || error) return null;
  const [throws, laps] = [Math.round(plan.throws), Math.ceil(plan.laps)];
  const minutes = Math.ceil((throws * SECONDS_A_THROW) / 60);
  return h(
    "p",
    { class: "mc-length" },
    h(Icon, { name: "clock" }),
    h(
      "span",
      null,
      t("setup.length", { throws, laps, count: players, minutes }),
      settings.limit_laps || settings.limit_minutes ? ` ${t("setup.limited")}` : "",
    ),
  );
}
