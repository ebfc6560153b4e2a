/**
 * @import { Bowl, View } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { Story } from "./story.js"
 */
import { Countdown } from "../ui/countdown.js";
import { DiceRow } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { nameOf } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { Cake } from "./cake.js";
import { inShowdown } from "./fold.js";
import { arranged, prizeLine, throwName, tierName } from "./names.js";
import { awards, ofTier, TIERS, winnings } from "./prizes.js";
import { t } from "./words.js";

/** For how many throws a Grand Prize comparison stays up: bots throw faster than anyone reads. */
const WHY_LINGERS = 6;

/** Who leads, the throw to beat, and why the last challenge went as it did. @param {{ view: View, table: Bowl, stories: Story[] }} props */
export function Leader({ view, table, stories }) {
  const forGrand = table.contest === "prizes" && !inShowdown(table);
  const [showing] = Object.values(table.showdown).sort(
    (a, b) => b.strength - a.strength || a.number - b.number,
  );
  const mark = inShowdown(table) ? showing : table.leader;
  const why = stories.slice(0, forGrand ? WHY_LINGERS : 1).find((story) => story.why)?.why;
  const beatable = !forGrand || (view.settings.game === "mooncake" && view.settings.steals);
  return h(
    "section",
    { class: "mc-leader", "aria-label": t("toBeat") },
    h(Icon, { name: "crown" }),
    mark?.rank
      ? [
          h(
            "p",
            { class: "who" },
            h("small", null, forGrand ? tierName(1) : t("leading")),
            h("bdi", null, nameOf(view, mark.player)),
          ),
          h(
            "p",
            { class: "mark" },
            h("small", null, beatable ? t("beat", { throw: throwName(mark) }) : throwName(mark)),
            h(DiceRow, { dice: arranged(mark.dice), red: true }),
          ),
        ]
      : h("p", { class: "open" }, t(forGrand ? "noHolder" : "noLeader")),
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
    t(laps && stage === "play" ? "lapOf" : "lap", { lap, laps }),
    timed &&
      h("span", { title: t("timeLeft") }, h(Icon, { name: "clock" }), " ", h(Countdown, { room, until })),
  );
}

/** What is unusual about this part of the game, if anything. @param {{ table: Bowl, stories: Story[] }} props */
export function Notice({ table, stories }) {
  const { stage, contest, places } = table;
  if (stage === "over") return null;
  if (stage === "play" && contest === "prizes")
    return table.called ? h("p", { class: "mc-notice" }, t("called")) : null;
  const part = stage === "play" ? /** @type {"heat" | "final"} */ (contest) : stage;
  const about = stories.some((story) => story.tied) ? "throw_off" : part;
  return h("p", { class: "mc-notice" }, h("b", null, t(part)), " · ", t(`about_${about}`, { places }));
}

/** What each seat on this device has won here. @param {{ view: View, table: Bowl, seats: number[] }} props */
export function Winnings({ view, table, seats }) {
  const rows = seats.map((id) => {
    const prizes = winnings(table, id);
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
        h("span", { class: "items" }, ofTier(prizes, tier).map(prizeLine).join(", ")),
      ),
    );
    const whose = h("bdi", null, seats.length > 1 ? nameOf(view, id) : t("mine"));
    return h("li", { key: id }, whose, piles.length ? piles : h("span", { class: "muted" }, t("nothingYet")));
  });
  return h("ul", { class: "mc-winnings", tabIndex: 0, "aria-label": t("mine") }, rows);
}

/** @param {{ stories: Story[] }} props */
export function Recent({ stories }) {
  const rows = stories.slice(0, 8).map(({ thrown, lines }) =>
    h(
      "li",
      { key: thrown.number },
      thrown.rank > 0 && h(DiceRow, { dice: arranged(thrown.dice), red: true }),
      h("b", null, throwName(thrown)),
      h(
        "p",
        null,
        lines.flatMap((line) => [t.parts(...line), " "]),
      ),
    ),
  );
  return h("ol", { class: "mc-recent", "aria-label": t("recent") }, rows);
}
