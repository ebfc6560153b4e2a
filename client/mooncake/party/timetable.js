import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** @import { MooncakeSettings, Plan } from "../../protocol.js" */

/** @param {number} seconds */
const minute = (seconds) => Math.round(seconds / 60);

/** When each round is played, and what the time allows. @param {{settings: MooncakeSettings, plan: Plan}} props */
export function Timetable({ settings, plan }) {
  if (!plan.timetable) return null;
  const { rounds, limit, throws, shortest } = plan.timetable;
  const slot = settings.slot_minutes * 60;
  const whole = Math.max(slot, ...rounds.map(({ end }) => end));
  const rows = rounds.map(({ start, end }, at) => {
    const sizes = plan.rounds[at];
    const tables = t("host.tableCount", { count: sizes.length });
    return h(
      "li",
      { style: { "--from": `${(100 * start) / whole}%`, "--to": `${(100 * end) / whole}%` } },
      h("strong", null, sizes.length > 1 ? t("party.round", { round: at + 1 }) : t("party.final")),
      h("span", null, t("host.tablesOf", { tables, size: range(sizes) })),
      h("time", null, t("clock.period", { start: minute(start), end: minute(end) })),
    );
  });
  const tooShort = slot > 0 && shortest > slot;
  const sentences = [
    t("clock.length", { throws: Math.round(plan.throws) }),
    ...(limit === null || tooShort
      ? []
      : [t("clock.room", { throws }), t(`clock.limit_${settings.ending}`, { minute: minute(limit) })]),
  ];
  return [
    h("ol", { class: "party-rounds stack" }, rows),
    tooShort && h("p", { class: "callout bad" }, t("clock.tooShort", { minutes: Math.ceil(shortest / 60) })),
    h("p", null, sentences.join(" ")),
    slot > 0 && settings.turn_seconds === 0 && h("p", { class: "callout" }, t("clock.noTimer")),
  ];
}

/** "9–10". @param {number[]} numbers */
export function range(numbers) {
  const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
  return least === most ? String(most) : `${least}–${most}`;
}
