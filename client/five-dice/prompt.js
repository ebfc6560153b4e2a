import { announce } from "../ui/announce.js";
import { Countdown } from "../ui/countdown.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { boxName } from "./boxes.js";
import { ROLLS } from "./controls.js";
import { hasStandIn, SeatAvatar } from "./seats.js";

/**
 * @import { Advice, FiveDiceTable, Scored, Turn } from "../protocol.js"
 * @import { Room, State } from "../net/room.js"
 * @import { Seat } from "./seats.js"
 */

/** @param {Seat} seat @param {State} state */
function whoseTurn({ player, yours }, { you, room: view }) {
  const { name } = player;
  if (hasStandIn(player, view)) return t.parts("five_dice.standInFor", { name });
  return yours && you.length === 1 ? t("room.your_turn") : t.parts("five_dice.turnOf", { name });
}

/** Whose turn it is, on the bare felt. On a shared screen it is the hand-over. @param {{seat: Seat, state: State}} props */
export function TurnBanner({ seat, state }) {
  const handOver = seat.yours && state.you.length > 1;
  return h(
    "p",
    { class: handOver ? "fd-call hand-over" : "fd-call" },
    h(SeatAvatar, { seat }),
    handOver
      ? h("span", null, h("small", null, t("five_dice.passTo")), " ", h("bdi", null, seat.player.name))
      : h("span", null, whoseTurn(seat, state)),
  );
}

/** @param {Advice} advice @param {Turn} turn */
function wording({ best: { box, hold }, expected }, { dice }) {
  const kept = hold?.map((position) => dice[position]).join(" ");
  const move = box
    ? t("five_dice.hintBox", { box: boxName(box) })
    : kept
      ? t("five_dice.hintHold", { dice: kept })
      : t("five_dice.hintRoll");
  return `${move} ${t("five_dice.expected", { total: Math.round(expected) })}`;
}

/**
 * One line on what to do now, or on what has just happened, and the turn's countdown.
 * @param {object} props
 * @param {Room} props.room
 * @param {State} props.state
 * @param {FiveDiceTable} props.table
 * @param {Seat | undefined} props.seat Whose turn it is.
 * @param {readonly number[]} props.hold
 * @param {string | null} props.chosen
 * @param {import("./hint.js").Hint | null} props.hint
 * @param {{score: Scored, name: string} | null} props.news
 * @param {import("../ui/preact.js").ComponentChild} props.instead Takes the line's place.
 * @param {number | null} [props.deadline]
 */
export function Prompt({ room, state, table, seat, hold, chosen, hint, news, instead, deadline }) {
  const { paused, settings } = state.room;
  const { turn, joker, bonus, options, rolls_made } = table;

  // Advice and the joker's rule stand out, and are spoken.
  const notices = turn && [
    joker && t(`five_dice.joker_${joker}`, { box: boxName(Object.keys(options)[0]) }),
    bonus && t("five_dice.bonusDue", { points: bonus }),
    hint && (hint.advice ? wording(hint.advice, turn) : t("five_dice.thinking")),
  ];
  const notice = notices?.filter(Boolean).join(" ");
  useEffect(() => void (notice && announce(notice)), [notice]);

  function line() {
    if (paused) return null;
    if (chosen && !options[chosen])
      return t(rolls_made < ROLLS ? "five_dice.zeroEarly" : "five_dice.zeroText");
    if (notice) return notice;
    if (chosen) return t("five_dice.chosen");
    if (!turn?.dice.length || !seat) {
      return (
        news && t.parts("five_dice.scored", { ...news.score, name: news.name, box: boxName(news.score.box) })
      );
    }
    if (!seat.yours) return whoseTurn(seat, state);
    return t(
      rolls_made === ROLLS
        ? "five_dice.noRolls"
        : hold.length === 5
          ? "five_dice.allHeld"
          : "five_dice.holdSome",
    );
  }

  const player = seat?.player;
  const timed = turn && settings.turn_seconds && !(player?.bot || player?.away || player?.idle);
  const until = deadline ?? (timed ? turn.since + 1000 * (settings.turn_seconds ?? 0) : null);
  return h(
    "p",
    { class: notice && !paused && !instead ? "fd-prompt notice" : "fd-prompt" },
    instead || h("span", null, line()),
    until && !paused ? h(Countdown, { room, until }) : null,
  );
}
