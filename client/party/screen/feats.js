import { ShortName } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { BestThrow } from "../podium.js";
import { partsOf, viewOf } from "../view.js";

/**
 * @import { Feat } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */

const SHOWN = 3;

/** The best throw so far, and the latest big throws and steals. @param {Props} props */
export function Feats({ room, state }) {
  const { best, round } = viewOf(state).party;
  const feats = state.overview?.feats.filter((feat) => feat.round === round).slice(0, SHOWN) ?? [];
  const line = (/** @type {Feat} */ { id, name, table, mark, stolen_from: loser }) =>
    h(
      "li",
      { key: id, class: loser ? "steal" : "" },
      h("p", null, h(ShortName, { name }), h("small", null, t("party.table", { number: table }))),
      h("p", null, h(partsOf(room).Dice, { dice: mark.dice })),
      h(
        "p",
        null,
        loser
          ? t.parts("screen.steals", { name: h(ShortName, { name: loser }) })
          : partsOf(room).markName(mark),
      ),
    );
  return [
    best && h(BestThrow, { room, feat: best }),
    feats.length
      ? h("ol", { class: "party-feats stack", "aria-label": t("screen.feats") }, feats.map(line))
      : h(
          "section",
          { class: "party-best" },
          h("h2", null, t("screen.feats")),
          h("p", null, t("screen.noFeats")),
        ),
  ];
}
