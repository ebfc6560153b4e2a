import { useFreshReply } from "../../net/reply.js";
import { button } from "../../ui/button.js";
import { Tabs } from "../../ui/controls.js";
import { show } from "../../ui/dialog.js";
import { DiceRow } from "../../ui/die.js";
import { ShortName } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { boxName } from "../boxes.js";
import { figures } from "../figures.js";
import { Waiting } from "../waiting.js";

/**
 * @import { PerfectGame, View, Written } from "../../protocol.js"
 * @import { BoardSeat } from "./board.js"
 * @typedef {{name: string, written: Written[]}} Game
 */

/** What perfect play makes of a game's same dice, and the way to compare cards. @param {{view: View, seats: BoardSeat[]}} props */
export default function SameDice({ view, seats }) {
  /** @type {import("../../net/reply.js").Reply<PerfectGame>} */
  const answer = useFreshReply(`rooms/${view.code}/perfect?game=${view.games}`);
  const perfect = answer.reply;
  const first = seats.find(({ yours }) => yours) ?? seats[0];
  const [own, ...rivals] = [first, ...seats.filter((seat) => seat !== first)].map(({ player, progress }) => ({
    name: player.name,
    written: progress.written,
  }));
  if (perfect) rivals.push({ name: t("pace.perfectPlay"), written: perfect.written });
  const compare = () => show({ title: t("pace.compare"), wide: true }, h(Comparison, { own, rivals }));
  return h(
    "div",
    { class: "fd-same stack" },
    perfect
      ? h("p", null, t("pace.perfectScores", { total: perfect.total }))
      : h(Waiting, { answer, text: t("five_dice.thinking") }),
    rivals.length > 0 && button(t("pace.compare"), compare),
  );
}

/** @param {number} points */
const signed = (points) => (points > 0 ? `+${points}` : points ? `−${-points}` : "0");

/** One card beside another, round by round. @param {{own: Game, rivals: Game[]}} props */
function Comparison({ own, rivals }) {
  const [rival, choose] = useState(rivals[0]);
  const rounds = own.written.map((ours, at) => {
    const theirs = rival.written[at];
    const same = ours.box === theirs.box && String(ours.dice) === String(theirs.dice);
    return { round: at + 1, ours, theirs, same, lead: ours.total - theirs.total };
  });
  const parted = rounds.find(({ same }) => !same)?.round;
  const name = (/** @type {Game} */ game) => h(ShortName, { name: game.name });
  const cell = (/** @type {Written} */ { dice, box, points, by }) => [
    h(DiceRow, { dice }),
    h("small", null, `${boxName(box)} ${points}`),
    by === "stand_in" && h("small", null, t("five_dice.standIn")),
  ];
  return h(
    "div",
    { class: "fd-compare stack" },
    rivals.length > 1 &&
      h(Tabs, { label: t("pace.against"), value: rival, options: rivals, name, onChange: choose }),
    h("p", { role: "status" }, parted ? t("pace.parted", { round: parted }) : t("pace.neverParted")),
    figures(
      [h("span", { class: "visually-hidden" }, t("pace.round")), name(own), name(rival), t("pace.lead")],
      rounds.map(({ round, ours, theirs, lead }) => [round, cell(ours), cell(theirs), signed(lead)]),
      rounds.map(({ round, same }) => (round === parted ? "parted" : same ? "same" : null)),
    ),
    h("p", { class: "muted" }, t("pace.perfectAbout")),
  );
}
