import { h, useState } from "../ui/preact.js";
import { figure, t } from "../ui/words.js";
import { Person } from "./person.js";

/**
 * @import { SeasonPlayer } from "../protocol.js"
 * @import { Props } from "./person.js"
 */

const MOST_ROWS = 50; // a crowd's table has its top, and the reader

/** @param {Props} props */
const rowsOf = ({ season, own }) =>
  season.players.filter(({ member }, place) => place < MOST_ROWS || own.includes(member));

/** @param {Props} props */
export function SeasonTable(props) {
  const { season, people, own, unit } = props;
  const columns = /** @type {const} */ (["games", "wins", "mean", "best"]).slice(0, unit ? 4 : 2);
  // A tenth of a point says nothing about 230 points, and much about 3 prizes.
  const scale = season.players.some(({ mean }) => (mean ?? 0) >= 100) ? 1 : 10;
  const row = (/** @type {SeasonPlayer} */ player) =>
    h(
      "tr",
      { key: player.member, class: own.includes(player.member) ? "own" : null },
      h("th", { scope: "row" }, h(Person, { people, player })),
      columns.map((key) => h("td", { class: key }, figure(Math.round((player[key] ?? 0) * scale) / scale))),
    );
  const heads = columns.map((key) => h("th", { scope: "col" }, t(`season.${key}`)));
  return [
    h(
      "table",
      { class: "figures season-table" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, t("season.player")), heads)),
      h("tbody", null, rowsOf(props).map(row)),
    ),
    unit && h("p", { class: "muted" }, t("season.unit", { unit })),
  ];
}

/** One person against each of the others. @param {Props} props */
export function HeadToHead(props) {
  const { season, people, own } = props;
  const players = rowsOf(props).filter((player) => player.head_to_head.length > 0);
  const [chosen, choose] = useState(own[0]);
  const one = players.find(({ member }) => member === chosen) ?? players[0];
  if (!one) return h("p", null, t("season.noMeetings"));

  const chip = (/** @type {SeasonPlayer} */ player) =>
    h(
      "button",
      {
        type: "button",
        class: "button small",
        "aria-pressed": player === one,
        onClick: () => choose(player.member),
      },
      h(Person, { people, player }),
    );
  const duel = (/** @type {SeasonPlayer} */ player) => {
    const met = one.head_to_head.find(({ member }) => member === player.member);
    if (!met) return null;
    const parts = /** @type {const} */ (["ahead", "level", "behind"]).filter((part) => met[part]);
    return h(
      "li",
      { key: player.member },
      h(Person, { people, player }),
      h("b", { "aria-hidden": true }, `${met.ahead} – ${met.behind}`),
      h(
        "span",
        { class: "season-duel", role: "img", "aria-label": t("season.met", { ...met }) },
        parts.map((part) => h("i", { class: part, style: { flexGrow: met[part] } })),
      ),
    );
  };
  return [
    h("div", { class: "row season-chips" }, players.map(chip)),
    h("p", { class: "muted" }, t.parts("season.headToHeadText", { name: one.name })),
    h("ul", { class: "stack season-duels" }, season.players.map(duel)),
  ];
}
