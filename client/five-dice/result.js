import { FIVE_DICE_MAX_SEATS } from "../constants.js";
import { useFreshReply } from "../net/reply.js";
import { Rematch } from "../room/rematch.js";
import { dayOf, ShareButton, StoryLines, useStory } from "../story/story.js";
import { button } from "../ui/button.js";
import { confetti } from "../ui/confetti.js";
import { show } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { listed } from "../ui/name.js";
import { h, useEffect, useRef } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { bestScore, isBestGame } from "./best.js";
import { boxName, Emblem, ROUNDS } from "./boxes.js";
import { ScoreCard } from "./score-card.js";
import { SeatAvatar, StandInMark, settingsOf, statusOf } from "./seats.js";
import { fanfare } from "./sounds.js";
import { posterOf, tell } from "./story.js";
import { Waiting } from "./waiting.js";
import { isOwnWin, winnersTitle } from "./winners.js";
import "./result.css";

/**
 * @import { Guide } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { Seat } from "./seats.js"
 * @import { BoardSeat } from "./side-by-side/board.js"
 */

// A standing room opens on last week's result, which must not pass for today's.
const OLD_MS = 12 * 3600 * 1000;
const LONG_TITLE = 14; // letters of names

const Coach = lazy(() => import("./coach/coach.js"));
const SameDice = lazy(() => import("./side-by-side/compare.js"));

/** @param {number} percentile */
const gradeName = (percentile) => t(/** @type {"five_dice.grade0"} */ (`five_dice.grade${percentile}`));

function celebrate() {
  fanfare();
  confetti();
}

/** @param {Props & {seats: Seat[]}} props */
export default function Result({ room, state, seats }) {
  const { winners, games, board } = state.room;
  // The dialog outlives this result, so a rematch does not close it under its reader.
  const coach = () =>
    show({ title: t("five_dice.coachTitle"), wide: true }, h(Coach, { code: room.code, game: games, seats }));
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // Whoever is typing or reading a dialog is left where they are.
    if (document.activeElement === document.body) panel.current?.querySelector("h2")?.focus();
  }, []);

  const story = useStory({ room, state }, tell);
  const solo = seats.length === 1;
  const place = seats.find(({ yours }) => yours)?.place;
  return [
    h(
      "section",
      { class: "fd-result row", "aria-label": t("five_dice.result"), ref: panel },
      story &&
        room.now() - story.at > OLD_MS &&
        h("p", { class: "muted" }, t("story.played_on", { day: dayOf(story) })),
      h("div", { class: "fd-medal" }, solo ? h(Emblem, { box: "yacht" }) : h(Icon, { name: "crown" })),
      solo ? h(Solo, { view: state.room, seat: seats[0] }) : h(Standings, { seats, winners }),
      board &&
        board.players > seats.length &&
        h("p", null, t(place ? "pace.place" : "pace.players", { place, count: board.players })),
      h(StoryLines, { room, story }),
      settingsOf(state.room).same_dice &&
        h(SameDice, { view: state.room, seats: /** @type {BoardSeat[]} */ (seats) }),
      h(
        "div",
        { class: "fd-next" },
        h(
          Rematch,
          { room, state },
          h(ShareButton, { room, state, story, poster: () => posterOf(state.room, seats) }),
        ),
        button(t("five_dice.coach"), coach, { icon: "bulb" }),
      ),
      seats.map(standInNote),
    ),
    h(ScoreCard, { seats: onCard(seats), lit: solo ? [] : winners, options: {}, written: null }),
  ];
}

/** @param {{seats: Seat[], winners: readonly number[]}} props */
function Standings({ seats, winners }) {
  useEffect(() => {
    if (seats.some((seat) => isOwnWin(seat, winners))) celebrate();
  }, []);

  /** @param {Seat} seat */
  const place = (seat) =>
    h(
      "li",
      { class: winners.includes(seat.player.id) ? "won" : null },
      h("i", null, seat.place),
      h(SeatAvatar, { seat }),
      h("span", { class: "who" }, h("bdi", null, seat.player.name), h("small", null, statusOf(seat))),
      h("b", null, seat.card.total),
    );
  const letters = seats.reduce(
    (sum, { player }) => sum + (winners.includes(player.id) ? player.name.length : 0),
    0,
  );
  const ranked = [...seats].sort((a, b) => b.card.total - a.card.total);
  return [
    h("h2", { class: letters > LONG_TITLE ? "long" : null, tabIndex: -1 }, winnersTitle(seats, winners)),
    h("ol", { class: "fd-standings stack" }, ranked.map(place)),
  ];
}

/** Which of a card's turns were a stand-in's. @param {Seat} seat */
function standInNote({ player: { name }, card: { stand_in: boxes } }) {
  const text =
    boxes.length === ROUNDS
      ? t.parts("five_dice.standInPlayedAll", { name })
      : t.parts("five_dice.standInPlayed", { name, boxes: listed(boxes.map(boxName)) });
  return boxes.length > 0 && h("p", { class: "fd-note" }, h(StandInMark, null), h("span", null, text));
}

/** As many as a card has columns for: yours, and then the best. @param {Seat[]} seats */
function onCard(seats) {
  const chosen = [...seats].sort((a, b) => Number(b.yours) - Number(a.yours)).slice(0, FIVE_DICE_MAX_SEATS);
  return seats.filter((seat) => chosen.includes(seat));
}

/** @param {{view: Props["state"]["room"], seat: Seat}} props */
function Solo({ view, seat: { card, yours } }) {
  const best = bestScore();
  const beaten = yours && isBestGame(view);
  useEffect(() => {
    if (beaten) celebrate();
  }, []);

  const details = [
    card.hinted && t("five_dice.noBest"),
    best > 0 && t("five_dice.best", { total: best }),
  ].filter(Boolean);
  return [
    h("h2", { class: "fd-total", tabIndex: -1 }, card.total, " ", h("small", null, t("five_dice.points"))),
    h(Grade, { total: card.total }),
    yours &&
      h(
        "p",
        { class: beaten ? "fd-best beaten" : "fd-best" },
        beaten ? t("five_dice.newBest") : details.join(" "),
      ),
  ];
}

/** Where a total stands on the server's ladder of grades. @param {{total: number}} props */
function Grade({ total }) {
  /** @type {import("../net/reply.js").Reply<Guide>} */
  const answer = useFreshReply("five-dice/guide");
  if (!answer.reply) return h("div", { class: "fd-grade row" }, h(Waiting, { answer, text: "" }));
  const { grades } = answer.reply;
  const percentile = grades.filter(([, from]) => from <= total).at(-1)?.[0] ?? 0;
  const next = grades.find(([, from]) => from > total);
  return h(
    "div",
    { class: "fd-grade row" },
    h("strong", null, gradeName(percentile)),
    h(
      "span",
      { class: "fd-stars" },
      grades.map(([, from]) => h("i", { class: from <= total ? "earned" : null })),
    ),
    h(
      "p",
      null,
      percentile > 0 && `${t("five_dice.gradeMeans", { percentile })} `,
      next && t("five_dice.nextGrade", { grade: gradeName(next[0]), total: next[1] }),
    ),
  );
}
