import { Fit } from "../../ui/fit.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { partsOf, viewOf } from "../view.js";

/**
 * @import { Feat } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */

/** This round's big throws and steals, newest first. @param {Props["state"]} state */
export const featsOf = (state) =>
  state.overview?.feats.filter((feat) => feat.round === viewOf(state).party.round) ?? [];

/** @param {Props & {most: number}} props */
export function Feats({ room, state, most }) {
  const feats = featsOf(state).slice(0, most);
  const line = (/** @type {Feat} */ { id, name, table, mark, stolen_from: loser }) =>
    h(
      "li",
      { key: id, class: loser ? "steal" : "" },
      h(
        Fit,
        null,
        h("p", null, h("strong", null, h("bdi", null, name))),
        h(
          "p",
          { class: "row" },
          h(partsOf(room).Dice, { dice: mark.dice }),
          h("small", null, t("party.table", { number: table })),
        ),
        loser && h("p", null, t.parts("screen.steals", { name: loser })),
      ),
    );
  return h(
    "section",
    { class: "party-feats party-list", style: { "--rows": most } },
    h("h2", null, t("screen.feats")),
    h("ol", null, feats.length ? feats.map(line) : h("li", { class: "none" }, t("screen.noFeats"))),
  );
}
