import { feelThrow, GestureHint, needsHint, useGestures } from "../ui/gestures.js";
import { useKeys } from "../ui/keys.js";
import { Later } from "../ui/later.js";
import { nameOf } from "../ui/name.js";
import { h, useRef, useState } from "../ui/preact.js";
import { useWide } from "../ui/size.js";
import { wantedIn } from "../ui/suspense.js";
import { Controls, Keys, ROLLS } from "./controls.js";
import { useFeedback } from "./feedback.js";
import { useHint } from "./hint.js";
import { useHolds } from "./holds.js";
import { Prompt, TurnBanner } from "./prompt.js";
import { ScoreCard } from "./score-card.js";
import { Plates, settingsOf } from "./seats.js";
import { Stage } from "./stage.js";
import { useThrow } from "./throw.js";

/**
 * @import { FiveDiceTable, Roll, Score } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { ComponentChild } from "../ui/preact.js"
 */

const mouse = matchMedia("(hover: hover)");

/**
 * A table in play: its card, dice and buttons. The optional parts are for a table of one's own among others.
 * @param {object} props
 * @param {Props["room"]} props.room
 * @param {Props["state"]} props.state
 * @param {FiveDiceTable} props.table
 * @param {import("./seats.js").Seat[]} props.seats
 * @param {ComponentChild} [props.others] In place of the name plates.
 * @param {ComponentChild} [props.call] On the felt while the dice are in the cup, in place of whose turn it is.
 * @param {number | null} [props.deadline] In place of the turn's own.
 */
export function Play({ room, state, table, seats, others, call, deadline }) {
  // While a box is being written no turn is open, and at a shared table the last one stays in view.
  const latest = useRef(table.turn);
  const turn = table.turn ?? (others ? null : latest.current);
  latest.current = turn;
  const seat = seats.find(({ player }) => player.id === turn?.player);

  const thrown = useThrow(room, table, () => hold);
  // A quick hand reaches for a die before it has quite come to rest.
  const landing = thrown?.phase === "landing" && !thrown.suspense ? thrown.roll : null;
  const [hold, toggleHold] = useHolds(room, state, landing ?? table, landing ?? turn);
  const { written, cheer } = useFeedback(room, table);
  const [hint, askHint] = useHint(room, table);
  const rollButton = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const [choice, setChoice] = useState(/** @type {{box: string, step: number} | null} */ (null));
  const wide = useWide();

  const { hints } = settingsOf(state.room);
  const step = table.turn?.step ?? 0;
  const mayMove = Boolean(seat?.yours && table.turn && !thrown && !state.room.paused);
  const mayDecide = mayMove && table.rolls_made > 0;
  const rollsLeft = table.rolls_made < ROLLS;
  const chosen = mayDecide && choice?.step === step ? choice.box : null;

  /** A move takes the card's buttons away, so the focus returns to one that stays. @param {Roll | Score} move */
  function make(move) {
    room.send(move);
    rollButton.current?.focus({ preventScroll: true });
  }

  /** @param {UIEvent} [event] */
  function roll(event) {
    // With no animation to wait for, a double tap would spend two rolls.
    if (event && event.detail > 1) return;
    make({ type: "roll", step, hold: [...hold] });
    feelThrow();
  }

  /** @param {string} box */
  const write = (box) => make({ type: "score", step, box });

  /** A row is too thin for a thumb to be sure of, and a zero may be a slip. @param {string} box @param {UIEvent} event */
  function pick(box, { detail: clicks }) {
    const forced = !rollsLeft && Object.keys(table.options).length === 1;
    const precise = !clicks || (wide && mouse.matches);
    if (precise && (table.options[box] || forced)) write(box);
    else setChoice(box === chosen && clicks === 1 ? null : { box, step });
  }

  /** @param {number} position */
  function toggle(position) {
    setChoice(null);
    toggleHold(position);
  }

  const onRoll = mayMove && rollsLeft && hold.length < 5 ? roll : undefined;
  // The card lags a few frames behind, and must not roll with holds that have since changed.
  const latestRoll = useRef(onRoll);
  latestRoll.current = onRoll;
  const mayHold = landing ? seat?.yours && table.rolls_made + 1 < ROLLS : mayDecide && rollsLeft;
  const onToggle = mayHold ? toggle : undefined;
  const onHint = mayDecide && hints ? askHint : undefined;
  const holdKeys = [0, 1, 2, 3, 4].map((position) => [position + 1, () => onToggle?.(position)]);
  useKeys({
    " ": () => onRoll?.(),
    r: () => onRoll?.(),
    h: onHint,
    Escape: chosen ? () => setChoice(null) : null,
    ...Object.fromEntries(holdKeys),
  });

  const gestures = useGestures(onRoll);
  const teaching = onRoll && !table.rolls_made && needsHint();

  const best = hint?.advice?.best;
  const news = written && !thrown ? { score: written, name: nameOf(state.room, written.player) } : null;
  const rollsMade = (turn ? table.rolls_made : 0) + (thrown && thrown.phase !== "holding" ? 1 : 0);
  return [
    h(
      Later,
      null,
      h(ScoreCard, {
        seats,
        written,
        round: turn ? undefined : seats[0]?.done,
        lit: turn ? [turn.player] : [],
        options: table.turn && !thrown ? table.options : {},
        advised: best?.box,
        chosen,
        onPick: mayDecide ? pick : undefined,
        onSpace: () => latestRoll.current?.(),
      }),
    ),
    h(
      "div",
      { class: "fd-tray", ...gestures },
      others ?? h(Plates, { seats, active: turn?.player }),
      h(
        Stage,
        { turn, hold, thrown, advised: !thrown && best ? best.hold : null, onToggle, onRoll },
        !turn?.dice.length && !thrown && (call ?? (seat && h(TurnBanner, { key: step, seat, state }))),
        cheer && h("p", { key: cheer.at, class: "fd-cheer", "aria-hidden": "true" }, cheer.text),
      ),
      h(Prompt, {
        room,
        state,
        table,
        seat,
        hold,
        chosen,
        hint,
        news,
        deadline,
        instead: teaching ? h(GestureHint, null) : wantedIn(thrown?.suspense),
      }),
      h(Controls, {
        rollButton,
        rollsMade,
        yours: !!seat?.yours,
        rolling: !!thrown,
        hints,
        onRoll,
        onHint,
        choice: chosen ? { box: chosen, points: table.options[chosen] } : null,
        onWrite: write,
      }),
      h(Keys, { hints }),
    ),
  ];
}
