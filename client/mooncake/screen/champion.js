import { Podium } from "../../party/podium.js";
import { StoryStrip } from "../../story/story.js";
import { Die } from "../../ui/die.js";
import { Fit } from "../../ui/fit.js";
import { nameOf } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { arranged, throwName } from "../names.js";
import { grandPrize, winnings } from "../prizes.js";
import { tell } from "../story.js";
import { Showcase } from "./prizes.js";
import "./arena.css";

/** The podium, the winning dice and the prize, held still for the photograph. @param {import("../../room/game.js").Props} props */
export default function Champion({ room, state }) {
  const view = state.room;
  const table = /** @type {import("../../protocol.js").Bowl | null} */ (view.table);
  if (!table?.last) return null;
  const people =
    view.party?.podium ?? table.ranking.slice(0, 3).map((id) => ({ id, name: nameOf(view, id) }));
  const [champion] = people;
  if (!champion) return null;
  const mark = table.leader?.player === champion.id ? table.leader : table.best[champion.id];
  // At a full game the champion has small prizes too, which are not what the photograph is of.
  const prizes = table.contest === "prizes" ? grandPrize(table) : winnings(table, champion.id);
  const heading = view.party ? "party.championNamed" : "mooncake.championIs";
  return h(
    "div",
    { class: "mc-champion" },
    h(Fit, { class: "name" }, h("h2", null, t.parts(heading, { name: champion.name }))),
    mark?.rank > 0 &&
      h(
        Fit,
        { class: "dice" },
        h(
          "p",
          null,
          arranged(mark.dice).map((face) => h(Die, { face, red: true, spin: 1 })),
        ),
        h("h3", null, throwName(mark)),
      ),
    h("div", { class: "mc-lights" }, h(Fit, null, h(Podium, { room, people }))),
    prizes.some(({ name }) => name) && h(Showcase, { title: t("screen.prize"), prizes }),
    h(StoryStrip, { room, state, tell }),
  );
}
