/**
 * @import { Bowl, View } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { Report } from "./report.js"
 */

import { Countdown, useSecondsLeft } from "../ui/countdown.js";
import { Icon } from "../ui/icon.js";
import { nameOf, ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Cake } from "./cake.js";
import { endingOf } from "./call.js";
import { inShowdown } from "./fold.js";
import { prizeLine, throwName, tierName } from "./names.js";
import { allWinnings, awards, ofTier, TIERS } from "./prizes.js";
import { keyOf, titleOf, written } from "./report.js";
import { ThrowDice } from "./throw-dice.js";

/** For how many throws a Grand Prize comparison stays up: bots throw faster than anyone reads. */
const WHY_LINGERS = 6;
const SEATS_IN_SIGHT = 3;

/** Who leads, the throw to beat, and why the last challenge went as it did. @param {{ view: View, table: Bowl, reports: Report[], large?: boolean }} props */
export function Leader({ view, table, reports, large }) {
  const showdown = inShowdown(table);
  // A closing lap is for what is unclaimed, so a Grand Prize that is held stays a contest of its own.
  const forGrand = table.contest === "prizes" && (!showdown || table.holder !== null);
  const [ahead] = Object.values(table.showdown).sort(
    (a, b) => b.strength - a.strength || a.number - b.number,
  );
  const mark = showdown && !forGrand ? ahead : table.leader;
  const why = reports.slice(0, forGrand && !showdown ? WHY_LINGERS : 1).find((report) => report.why)?.why;
  const beatable = !forGrand || (view.settings.game === "mooncake" && view.settings.steals);
  return h(
    "section",
    { class: large ? "mc-leader large" : "mc-leader", "aria-label": t("mooncake.toBeat") },
    h(Icon, { name: "crown" }),
    mark?.rank
      ? [
          h(
            "p",
            { class: "who" },
            h("small", null, forGrand ? tierName(1) : t("mooncake.leading")),
            h(ShortName, { name: nameOf(view, mark.player) }),
          ),
          h(
            "p",
            { class: "mark" },
            h("small", null, beatable ? t("mooncake.beat", { throw: throwName(mark) }) : throwName(mark)),
            h(ThrowDice, { dice: mark.dice }),
          ),
        ]
      : h("p", { class: "open" }, t(forGrand ? "mooncake.noHolder" : "mooncake.noLeader")),
    forGrand &&
      table.stage === "winner_take_all" &&
      ahead?.rank > 0 &&
      h(
        "p",
        { class: "rest" },
        h(
          "span",
          null,
          h("small", null, t("mooncake.leadingForRest")),
          h(ShortName, { name: nameOf(view, ahead.player) }),
        ),
        h(ThrowDice, { dice: ahead.dice }),
      ),
    why && h("p", { class: "why" }, t(...why)),
  );
}

/** The lap, and the time left if there is a limit. @param {Props & { table: Bowl }} props */
export function Progress({ room, state, table }) {
  const { lap, laps, ends_at: until, stage } = table;
  const timed = until !== null && stage === "play" && !state.room.paused;
  return h(
    "p",
    { class: "mc-progress" },
    t(laps && stage === "play" ? "mooncake.lapOf" : "mooncake.lap", { lap, laps }),
    timed &&
      h(
        "span",
        { title: t("mooncake.timeLeft") },
        h(Icon, { name: "clock" }),
        " ",
        h(Countdown, { room, until }),
      ),
  );
}

/** What is unusual about this part of the game, if anything. @param {{ table: Bowl, reports: Report[] }} props */
export function Notice({ table, reports }) {
  const { stage, contest, places } = table;
  if (stage === "over" || (stage === "play" && contest === "prizes")) return null;
  const part = stage === "play" ? /** @type {"heat" | "final"} */ (contest) : stage;
  const about = reports.some((report) => report.tied) ? "throw_off" : part;
  return h(
    "p",
    { class: "mc-notice" },
    h("b", null, t(`mooncake.${part}`)),
    " · ",
    t(`mooncake.about_${about}`, { count: places }),
  );
}

/** A warning that the host has called the ending, or that a limit is reached. @param {Props & { table: Bowl }} props */
export function Closing({ room, state, table }) {
  const late = useSecondsLeft(room, table.ends_at ?? Infinity) === 0 && !state.room.paused;
  const closing =
    table.contest === "prizes" &&
    table.stage === "play" &&
    (table.called || late || table.lap === table.laps);
  return closing ? h("p", { class: "mc-notice" }, t(`mooncake.called_${endingOf(state.room)}`)) : null;
}

/** What each seat on this device has won, here and at earlier tables. @param {Pick<Props, "state"> & { table: Bowl }} props */
export function Winnings({ state: { you, standings, room: view }, table }) {
  // When there are more than fit, those about to throw come first.
  const first = you.length > SEATS_IN_SIGHT ? table.queue : [];
  const seats = [...new Set([...first, ...table.order, ...table.waiting])].filter((id) => you.includes(id));
  if (!seats.length) return null;
  const rows = seats.map((id) => {
    const prizes = allWinnings(table, standings, id);
    const piles = TIERS.filter((tier) => awards(prizes, tier)).map((tier) =>
      h(
        "span",
        { class: "pile" },
        h(Cake, { tier }),
        h(
          "span",
          { key: awards(prizes, tier), class: "count", "aria-hidden": true },
          `×${awards(prizes, tier)}`,
        ),
        h("span", { class: "items visually-hidden" }, ofTier(prizes, tier).map(prizeLine).join(", ")),
      ),
    );
    const whose = h(ShortName, { name: seats.length > 1 ? nameOf(view, id) : t("mooncake.mine") });
    return h(
      "li",
      { key: id },
      whose,
      piles.length ? piles : h("span", { class: "muted" }, t("mooncake.nothingYet")),
    );
  });
  return h("ul", { class: "mc-winnings", tabIndex: 0, "aria-label": t("mooncake.mine") }, rows);
}

/** @param {{ reports: Report[] }} props */
export function Recent({ reports }) {
  const rows = reports.slice(0, 8).map((report) => {
    const { thrown } = report;
    return h(
      "li",
      { key: keyOf(report) },
      thrown.rank > 0 && !report.news && h(ThrowDice, { dice: thrown.dice }),
      h("b", null, titleOf(report)),
      h("p", null, written(report)),
    );
  });
  return h("ol", { class: "mc-recent", "aria-label": t("mooncake.recent") }, rows);
}
