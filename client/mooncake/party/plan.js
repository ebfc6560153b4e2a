import { useReply } from "../../net/reply.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { prizeName } from "../names.js";
import { ofTier, total } from "../prizes.js";
import { range, Timetable } from "./timetable.js";

/** @import { MooncakeSettings, Plan as Planned, Player, Prize } from "../../protocol.js" */
/** @import { ComponentChildren } from "../../ui/preact.js" */

/** How many hold each table card. @param {Player[]} players @param {number | null} tables */
function holders(players, tables) {
  const counts = new Map();
  for (const { card } of players)
    if (card && card <= (tables ?? card)) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts.values()];
}

/**
 * The rounds and the split of the prizes, for so many guests. If they are all here, their cards count.
 * @param {{settings: MooncakeSettings, guests: number, here: Player[], onward?: ComponentChildren}} props
 *   `onward` follows, unless the party cannot be played so.
 */
export function Plan({ settings, guests, here, onward }) {
  const body = {
    settings,
    players: guests,
    cards: guests === here.length ? holders(here, settings.tables) : [],
  };
  /** @type {{reply?: Planned, error?: string, code?: string}} */
  const { reply: plan, error, code } = useReply("mooncake/plan", { body });
  if (error)
    return [h("p", { class: "callout bad", role: "alert" }, error), code !== "bad_settings" && onward];
  return [
    plan ? h(Details, { settings, guests, plan }) : h("div", { class: "party-plan", "aria-busy": true }),
    onward,
  ];
}

/** @param {{settings: MooncakeSettings, guests: number, plan: Planned}} props */
function Details({ settings, guests, plan }) {
  const players = plan.rounds[0].reduce((sum, size) => sum + size);
  const titleOnly = total(ofTier(plan.left_over, 1)) > 0 && !total(ofTier(plan.stocks[0], 1));
  return h(
    "div",
    { class: "party-plan stack" },
    h(Timetable, { settings, plan }),
    players > guests && h("p", null, t("host.withBots", { count: players - guests })),
    titleOnly && h("p", { class: "callout" }, t("host.noGrand")),
    settings.prizes && h(Split, { plan }),
  );
}

/** Each item: what a table gets, what all of them get, and what stays with the host. @param {{plan: Planned}} props */
function Split({ plan }) {
  const keyOf = (/** @type {Prize} */ { tier, name, value }) => `${tier} ${value} ${name}`;
  const tally = (/** @type {Prize[]} */ prizes) =>
    new Map(prizes.map((prize) => [keyOf(prize), prize.count]));
  const [stocks, spare] = [plan.stocks.map(tally), tally(plan.left_over)];
  const items = new Map([...plan.stocks.flat(), ...plan.left_over].map((prize) => [keyOf(prize), prize]));
  const rows = [...items]
    .sort(([, a], [, b]) => a.tier - b.tier)
    .map(([key, prize]) => {
      const counts = stocks.map((stock) => stock.get(key) ?? 0);
      const cells = [range(counts), counts.reduce((sum, count) => sum + count), spare.get(key) ?? 0];
      return h(
        "tr",
        null,
        h(
          "th",
          { scope: "row" },
          h("span", null, h(Cake, { tier: prize.tier }), h("bdi", null, prizeName(prize))),
        ),
        cells.map((cell) => h("td", null, cell)),
      );
    });
  const heads = /** @type {const} */ (["item", "perTable", "inAll", "leftOver"]);
  return h(
    "table",
    { class: "party-split figures" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        heads.map((head) => h("th", { scope: "col" }, t(`host.${head}`))),
      ),
    ),
    h("tbody", null, rows),
  );
}
