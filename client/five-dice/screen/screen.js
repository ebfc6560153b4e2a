import { Arrivals } from "../../room/arrivals.js";
import { isCrowd } from "../../room/game.js";
import { Invite } from "../../room/invite.js";
import { StoryStrip } from "../../story/story.js";
import { Avatar } from "../../ui/avatar.js";
import { confetti } from "../../ui/confetti.js";
import { Fit } from "../../ui/fit.js";
import { Masthead } from "../../ui/picture.js";
import { h, useEffect } from "../../ui/preact.js";
import { useWakeLock } from "../../ui/wake-lock.js";
import { t } from "../../ui/words.js";
import { seatsAt, settingsOf } from "../seats.js";
import { seatsOnBoard } from "../side-by-side/board.js";
import { Leaderboard } from "../side-by-side/leaderboard.js";
import { RoundStatus } from "../side-by-side/wait.js";
import { tell } from "../story.js";
import { winnersTitle } from "../winners.js";
import { Turns } from "./turns.js";
import "./screen.css";

/**
 * @import { Props } from "../../room/game.js"
 * @import { Seat } from "../seats.js"
 */

const ON_PODIUM = 3;
const BESIDE_PODIUM = 10;

/** @param {number} rows */
const sizeOf = (rows) => (rows <= 4 ? "fewest" : rows <= 8 ? "few" : "many");

/** The room on a television or a projector, at any pace. It only ever listens. @param {Props} props */
export default function Screen({ room, state }) {
  useWakeLock(true);
  const view = state.room;
  const { board, phase, table, settings } = view;
  const shared = !board && table?.kind === "five_dice" ? table : null;
  const seats = shared ? seatsAt(view, shared, []) : [];
  const heading = h(
    Fit,
    { class: "title" },
    h("h1", null, h(Masthead, { view, usual: t("ui.five_dice"), large: true })),
  );
  const screen = (/** @type {import("../../ui/preact.js").ComponentChildren[]} */ ...parts) =>
    h(
      "main",
      { class: "fd-screen", "data-phase": phase, "data-rows": sizeOf(board?.rows.length ?? 0) },
      ...parts,
    );
  if (shared && phase === "playing") return screen(h(Turns, { room, state, table: shared, seats, heading }));

  const over = phase === "finished" && !board?.awaited_count;
  const tooLate = phase !== "lobby" && (over || (settingsOf(view).same_dice && board?.round !== 1));
  const rows = board ? seatsOnBoard(state) : [];
  const scene = () => {
    if (phase === "lobby") {
      const count = board?.players ?? view.players.length;
      return [
        h("p", { class: "fd-head-count" }, t("pace.players", { count })),
        !isCrowd(view) && h(Arrivals, { players: view.players }),
      ];
    }
    if (!over)
      return (
        board && [h(RoundStatus, { room, state }), h(Leaderboard, { seats: rows, board, showDice: true })]
      );
    const ranked = board ? rows : [...seats].sort((a, b) => a.place - b.place);
    return [
      h(Fit, { class: "winners" }, h("h2", null, winnersTitle(ranked, view.winners))),
      h(Podium, { seats: ranked.slice(0, ON_PODIUM) }),
      h("ol", { class: "fd-rest" }, ranked.slice(ON_PODIUM, BESIDE_PODIUM + 1).map(placed)),
      h(StoryStrip, { room, state, tell }),
    ];
  };
  return screen(
    h("section", { class: "stack" }, heading, scene()),
    !view.locked && !settings.local && !tooLate && h("aside", { class: "panel" }, h(Invite, { room })),
  );
}

/** @param {Seat} seat */
const placed = ({ player, place, card }) =>
  h(
    "li",
    null,
    h("i", null, place),
    h(Avatar, { player }),
    h(Fit, null, h("bdi", null, player.name)),
    h("b", null, card.total),
  );

/** @param {{seats: Seat[]}} props */
function Podium({ seats }) {
  useEffect(() => confetti(), []);
  const step = (/** @type {Seat} */ { player, place, card }) =>
    h(
      "li",
      { "data-place": place },
      h(Fit, null, h("bdi", null, player.name)),
      h(Avatar, { player, absent: false }),
      h("span", null, h("i", null, place), h("b", null, card.total)),
    );
  return h("ol", { class: "fd-podium", "aria-label": t("party.podium") }, seats.map(step));
}
