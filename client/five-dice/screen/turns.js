import { Fit } from "../../ui/fit.js";
import { nameOf } from "../../ui/name.js";
import { h, useRef } from "../../ui/preact.js";
import { wantedIn } from "../../ui/suspense.js";
import { t } from "../../ui/words.js";
import { boxName } from "../boxes.js";
import { ROLLS } from "../controls.js";
import { useFeedback } from "../feedback.js";
import { useHolds } from "../holds.js";
import { ScoreCard } from "../score-card.js";
import { Stage } from "../stage.js";
import { useThrow } from "../throw.js";

/**
 * One table where people take turns: whose turn it is, their dice, and the card.
 * @param {import("../../room/game.js").Props & {table: import("../../protocol.js").FiveDiceTable, seats: import("../seats.js").Seat[], heading: import("../../ui/preact.js").ComponentChild}} props
 */
export function Turns({ room, state, table, seats, heading }) {
  // While a box is being written no turn is open, and the last one stays in view.
  const latest = useRef(table.turn);
  const turn = table.turn ?? latest.current;
  latest.current = turn;
  const [hold] = useHolds(room, state, table, turn);
  const thrown = useThrow(room, table, () => hold);
  const { written, cheer } = useFeedback(room, table);
  const news = () => {
    if (state.room.paused) return t("screen.paused");
    if (table.turn && table.rolls_made) return t("screen.roll", { roll: table.rolls_made, rolls: ROLLS });
    if (!written) return "";
    return t.parts("screen.wrote", {
      ...written,
      name: nameOf(state.room, written.player),
      box: boxName(written.box),
    });
  };
  return [
    h(
      "section",
      { class: "fd-turns" },
      heading,
      h(Fit, null, h("h2", null, t.parts("screen.turnOf", { name: nameOf(state.room, turn?.player) }))),
      h(
        Stage,
        { turn, hold, thrown },
        cheer && h("p", { key: cheer.at, class: "fd-cheer", "aria-hidden": "true" }, cheer.text),
      ),
      h(Fit, { class: "news" }, h("p", null, wantedIn(thrown?.suspense) ?? news())),
    ),
    h(
      "div",
      { class: "fd-screen-card", "data-seats": seats.length, style: { "--seats": seats.length } },
      h(ScoreCard, {
        seats,
        written,
        lit: turn ? [turn.player] : [],
        options: table.turn && !thrown ? table.options : {},
      }),
    ),
  ];
}
