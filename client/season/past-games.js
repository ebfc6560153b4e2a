import { useReply } from "../net/reply.js";
import { PastRecord } from "../record/record.js";
import { button } from "../ui/button.js";
import { show } from "../ui/dialog.js";
import { Failure } from "../ui/failure.js";
import { Icon } from "../ui/icon.js";
import { ShortName } from "../ui/name.js";
import { h, useState } from "../ui/preact.js";
import { language, t } from "../ui/words.js";

/**
 * @import { GameResult, Placing, Season } from "../protocol.js"
 * @import { Props } from "./person.js"
 */
/** @typedef {Props & {code: string, path: string}} ListProps */

const date = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** Newest first, each a tap from its result and record. @param {ListProps} props */
export const PastGames = (props) =>
  h("ol", { class: "season-games" }, h(Page, { ...props, key: props.season.games }));

/** One reply's games, and a way to those before them. @param {ListProps} props @returns {any} */
function Page(props) {
  const { results, before } = props.season;
  const [more, setMore] = useState(false);
  const line = (/** @type {GameResult} */ result) => {
    const title = t("record.game", { game: result.game });
    const winners = result.placings.filter(({ won }) => won);
    const open = () => show({ title, wide: true }, h(PastGame, { ...props, result }));
    return h(
      "li",
      { key: result.game },
      h(
        "button",
        { type: "button", onClick: open },
        h(Icon, { name: winners.every(({ bot }) => bot) ? "bot" : "crown" }),
        h(
          "span",
          null,
          winners.map(({ name }) => h(ShortName, { name })),
          h("small", null, `${title} · ${date.format(result.at)}`),
        ),
        h("b", null, winners[0]?.score),
        h(Icon, { name: "next" }),
      ),
    );
  };
  return [
    results.map(line),
    before &&
      (more
        ? h(Earlier, props)
        : h(
            "li",
            null,
            button(t("season.earlier"), () => setMore(true)),
          )),
  ];
}

/** @param {ListProps} props */
function Earlier(props) {
  const { reply, error, again } = useReply(`${props.path}&before=${props.season.before}`);
  if (reply) return h(Page, { ...props, season: reply });
  return h(
    "li",
    null,
    error ? h(Failure, { error, again }) : h("p", { role: "status" }, t("season.loading")),
  );
}

/** @param {ListProps & {result: GameResult}} props */
function PastGame({ code, own, unit, result: { game, placings, players } }) {
  const lucky = placings.some(({ luck }) => luck !== null);
  const signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero", maximumFractionDigits: 0 });
  const row = (/** @type {Placing} */ { member, name, bot, won, score, luck }) =>
    h(
      "tr",
      { class: !bot && own.includes(member) ? "own" : null },
      h(
        "th",
        { scope: "row" },
        h(
          "span",
          { class: "season-person" },
          h(ShortName, { name }),
          bot && h("span", { role: "img", "aria-label": t("ui.bot") }, h(Icon, { name: "bot" })),
          won && h("span", { role: "img", "aria-label": t("season.won") }, h(Icon, { name: "crown" })),
        ),
      ),
      unit && h("td", { class: "wins" }, score),
      lucky && h("td", null, luck === null ? "–" : signed.format(luck)),
    );
  const heads = [t("season.player"), unit, lucky && t("season.luck")].filter(Boolean);
  return h(
    "div",
    { class: "stack record" },
    h(
      "table",
      { class: "figures season-table" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heads.map((head) => h("th", { scope: "col" }, head)),
        ),
      ),
      h("tbody", null, placings.map(row)),
    ),
    players > placings.length &&
      h("p", { class: "muted" }, t("season.top", { top: placings.length, players })),
    h(PastRecord, { code, game }),
  );
}
