import { useFreshReply } from "../net/reply.js";
import { Rematch } from "../room/rematch.js";
import { button } from "../ui/button.js";
import { confetti } from "../ui/confetti.js";
import { show } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { listed } from "../ui/name.js";
import { h, useEffect, useRef } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { bestScore, isBestGame } from "./best.js";
import { Emblem } from "./boxes.js";
import { ScoreCard } from "./score-card.js";
import { Avatar, statusOf } from "./seats.js";
import { fanfare } from "./sounds.js";
import { Waiting } from "./waiting.js";

/**
 * @import { Guide } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { Seat } from "./seats.js"
 */

const Coach = lazy(() => import("./coach/coach.js"));

/** @param {number} percentile */
const gradeName = (percentile) => t(/** @type {"five_dice.grade0"} */ (`five_dice.grade${percentile}`));

function celebrate() {
  fanfare();
  confetti();
}

/** @param {Props & {seats: Seat[]}} props */
export default function Result({ room, state, seats }) {
  const { winners, games } = state.room;
  // The dialog outlives this result, so a rematch does not close it under its reader.
  const coach = () =>
    show({ title: t("five_dice.coachTitle"), wide: true }, h(Coach, { code: room.code, game: games, seats }));
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // Whoever is typing or reading a dialog is left where they are.
    if (document.activeElement === document.body) panel.current?.querySelector("h2")?.focus();
  }, []);

  const solo = seats.length === 1;
  return [
    h(
      "section",
      { class: "fd-result stack", "aria-label": t("five_dice.result"), ref: panel },
      h("div", { class: "fd-medal" }, solo ? h(Emblem, { box: "yacht" }) : h(Icon, { name: "crown" })),
      solo ? h(Solo, { view: state.room, seat: seats[0] }) : h(Standings, { seats, winners }),
      h(
        "div",
        { class: "fd-next row" },
        h(Rematch, { room, state }),
        button(t("five_dice.coach"), coach, { icon: "bulb" }),
      ),
    ),
    h(ScoreCard, { seats, lit: solo ? [] : winners, options: {}, written: null }),
  ];
}

/** @param {{seats: Seat[], winners: readonly number[]}} props */
function Standings({ seats, winners }) {
  const won = seats.filter(({ player }) => winners.includes(player.id));
  useEffect(() => {
    if (won.some(({ yours }) => yours)) celebrate();
  }, []);

  const names = listed(won.map(({ player }) => player.name));
  const onlyYou = won.length === 1 && won[0].yours && seats.filter(({ yours }) => yours).length === 1;
  const title = onlyYou
    ? t("five_dice.youWin")
    : t.parts(won.length > 1 ? "five_dice.share" : "five_dice.wins", { name: names });

  /** @param {Seat} seat */
  const place = (seat) =>
    h(
      "li",
      { class: won.includes(seat) ? "won" : null },
      h("i", null, 1 + seats.filter(({ card }) => card.total > seat.card.total).length),
      h(Avatar, { seat }),
      h("span", { class: "who" }, h("bdi", null, seat.player.name), h("small", null, statusOf(seat))),
      h("b", null, seat.card.total),
    );
  const ranked = [...seats].sort((a, b) => b.card.total - a.card.total);
  return [h("h2", { tabIndex: -1 }, title), h("ol", { class: "fd-standings stack" }, ranked.map(place))];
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
