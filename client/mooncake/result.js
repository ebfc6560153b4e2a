/**
 * @import { Bowl } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { Report } from "./report.js"
 */
import { Rematch } from "../room/rematch.js";
import { ShareButton, StoryLines, useStory } from "../story/story.js";
import { Avatar } from "../ui/avatar.js";
import { nameOf, playerOf } from "../ui/name.js";
import { h, useEffect, useRef } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Cake } from "./cake.js";
import { HandoutButton } from "./dialogs.js";
import { throwName } from "./names.js";
import { PrizesByPlayer } from "./prize-lists.js";
import { written } from "./report.js";
import { NextYearButton } from "./setup/next-year.js";
import { posterOf, tell } from "./story.js";
import { ThrowDice } from "./throw-dice.js";
import "./result.css";

/**
 * The champion, the game's story, and who won what. Real prizes come before any talk of another game.
 * @param {Props & { table: Bowl, report?: Report }} props
 */
export function Result({ room, state, table, report }) {
  const view = state.room;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useEffect(() => heading.current?.focus(), []);
  const { leader, ranking } = table;
  const story = useStory({ room, state }, tell);
  const forPrizes = room.game.hasRealPrizes?.(view.settings);
  const share = h(ShareButton, { room, state, story, poster: () => posterOf(view) });
  const handout = h(HandoutButton, { room, state, kind: forPrizes ? "primary" : "" });
  const actions = (/** @type {import("../ui/preact.js").ComponentChildren[]} */ ...buttons) =>
    h("div", { class: "row actions" }, ...buttons);
  return h(
    "div",
    { class: "mc-result stack" },
    h(
      "header",
      { class: "lacquer stack" },
      h("div", { class: "halo" }, h(Cake, { tier: 1 })),
      h(
        "h2",
        { ref: heading, tabIndex: -1 },
        h(Avatar, { player: playerOf(view, ranking[0]), seat: true, absent: false }),
        t.parts("mooncake.championIs", { name: nameOf(view, ranking[0]) }),
      ),
      leader?.rank
        ? h("p", null, h(ThrowDice, { dice: leader.dice }), h("b", null, throwName(leader)))
        : null,
    ),
    forPrizes && actions(handout, share),
    h(StoryLines, { room, story }),
    !forPrizes && actions(h(Rematch, { room, state }, share, handout)),
    report &&
      h(
        "div",
        { class: "ending" },
        h(
          "p",
          null,
          t("mooncake.lastThrow", { throw: throwName(report.thrown) }),
          " ",
          report.thrown.rank > 0 && h(ThrowDice, { dice: report.thrown.dice }),
        ),
        h("p", null, written(report)),
        report.why && h("p", { class: "muted" }, t(...report.why)),
      ),
    h(
      "section",
      { class: "panel", "aria-label": t("mooncake.results") },
      h(PrizesByPlayer, { state, table }),
    ),
    forPrizes &&
      actions(h(Rematch, { room, state, minor: true }, h(NextYearButton, { room, remember: state.host }))),
  );
}
