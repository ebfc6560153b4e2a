import { confirm } from "../ui/dialog.js";
import { useKeys } from "../ui/keys.js";
import { lazy } from "../ui/lazy.js";
import { nameOf } from "../ui/name.js";
import { h, useRef } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { keepBest } from "./best.js";
import { boxName } from "./boxes.js";
import { Controls, Keys, ROLLS } from "./controls.js";
import { useFeedback } from "./feedback.js";
import { useHint } from "./hint.js";
import { useHolds } from "./holds.js";
import { Prompt, TurnBanner } from "./prompt.js";
import { ScoreCard } from "./score-card.js";
import { Plates, seatsAt } from "./seats.js";
import { Stage } from "./stage.js";
import { useThrow } from "./throw.js";

/**
 * @import { FiveDiceSettings, FiveDiceTable, Roll, Score } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */

const Result = lazy(() => import("./result.js"));

/** @param {Props} props */
export function Table({ room, state }) {
  const { table, phase } = state.room;
  if (table?.kind !== "five_dice") return null;
  const seats = seatsAt(state.room, table, state.you);
  // As the last box is written, since the player may leave before the result is shown.
  if (seats.length === 1) keepBest(state.room, seats[0]);
  return h(
    "div",
    { class: `fd ${phase}`, "data-seats": seats.length, style: { "--seats": seats.length } },
    phase === "finished" ? h(Result, { room, state, seats }) : h(Play, { room, state, table, seats }),
  );
}

/** @param {Props & {table: FiveDiceTable, seats: import("./seats.js").Seat[]}} props */
function Play({ room, state, table, seats }) {
  // While a box is being written no turn is open, and the last one stays in view.
  const latest = useRef(table.turn);
  const turn = table.turn ?? latest.current;
  latest.current = turn;
  const seat = seats.find(({ player }) => player.id === turn?.player);

  const [hold, toggle] = useHolds(room, state, table, turn);
  const thrown = useThrow(room, hold);
  const { written, cheer } = useFeedback(room, table);
  const [hint, askHint] = useHint(room, table);
  const rollButton = useRef(/** @type {HTMLButtonElement | null} */ (null));

  const { hints } = /** @type {FiveDiceSettings} */ (state.room.settings);
  const step = table.turn?.step ?? 0;
  const mayMove = Boolean(seat?.yours && table.turn && !thrown && !state.room.paused);
  const mayDecide = mayMove && table.rolls_made > 0;
  const rollsLeft = table.rolls_made < ROLLS;

  /** A move takes the card's buttons away, so the focus returns to one that stays. @param {Roll | Score} move */
  function make(move) {
    room.send(move);
    rollButton.current?.focus({ preventScroll: true });
  }

  /** @param {UIEvent} [event] */
  function roll(event) {
    // With no animation to wait for, a double tap would spend two rolls.
    if (!(event && event.detail > 1)) make({ type: "roll", step, hold: [...hold] });
  }

  /** @param {string} box */
  async function write(box) {
    const forced = !rollsLeft && Object.keys(table.options).length === 1;
    const text = t(rollsLeft ? "five_dice.zeroEarly" : "five_dice.zeroText");
    const question = {
      title: t("five_dice.zeroTitle", { box: boxName(box) }),
      text,
      yes: t("five_dice.zeroConfirm"),
      class: "fd-zero",
    };
    if (table.options[box] || forced || (await confirm(question))) make({ type: "score", step, box });
  }

  const onRoll = mayMove && rollsLeft && hold.length < 5 ? roll : undefined;
  const onToggle = mayDecide && rollsLeft ? toggle : undefined;
  const onHint = mayDecide && hints ? askHint : undefined;
  const holdKeys = [0, 1, 2, 3, 4].map((position) => [position + 1, () => onToggle?.(position)]);
  useKeys({ " ": () => onRoll?.(), r: () => onRoll?.(), h: onHint, ...Object.fromEntries(holdKeys) });

  const best = hint?.advice?.best;
  const news = written && !thrown ? { score: written, name: nameOf(state.room, written.player) } : null;
  const rollsMade = table.rolls_made + (thrown && thrown.phase !== "holding" ? 1 : 0);
  return [
    h(ScoreCard, {
      seats,
      written,
      lit: turn ? [turn.player] : [],
      options: table.turn && !thrown ? table.options : {},
      advised: best?.box,
      onWrite: mayDecide ? write : undefined,
      onSpace: onRoll,
    }),
    h(
      "div",
      { class: "fd-tray" },
      h(Plates, { seats, active: turn?.player }),
      h(
        Stage,
        { turn, hold, thrown, advised: !thrown && best ? best.hold : null, onToggle, onRoll },
        seat && !turn?.dice.length && !thrown && h(TurnBanner, { key: step, seat, state }),
        cheer && h("p", { key: cheer.at, class: "fd-cheer", "aria-hidden": "true" }, cheer.text),
      ),
      h(Prompt, { room, state, table, seat, hold, hint, news }),
      h(Controls, {
        rollButton,
        rollsMade,
        yours: !!seat?.yours,
        rolling: !!thrown,
        hints,
        onRoll,
        onHint,
      }),
      h(Keys, { hints }),
    ),
  ];
}
