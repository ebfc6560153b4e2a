import { useEvents } from "../../net/room.js";
import { confetti } from "../../ui/confetti.js";
import { Fit } from "../../ui/fit.js";
import { h, useRef } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { usePlayback } from "../playback.js";
import { grandPrize } from "../prizes.js";
import { Leader } from "../standing.js";
import { Arena } from "./arena.js";
import { fly } from "./fly.js";
import { Players } from "./players.js";
import { Showcase, Stock } from "./prizes.js";

/** @import { Bowl } from "../../protocol.js" */

/** The room's last table, throw by throw: a party's final, or its only bowl. @param {import("../../room/game.js").Props} props */
export default function Final({ room, state }) {
  const playback = usePlayback(room);
  const view = state.room;
  const table = /** @type {Bowl | null} */ (view.table);
  useEvents(room, (event, _, events) => {
    if (event.type === "led" && table?.contest === "final" && table.leader?.player !== event.leader.player)
      confetti(["gold", "gold-pale"]);
    // Of a whole shelf that is swept or shared, only the first prize flies.
    if (event.type !== "awarded" || event !== events.find(({ type }) => type === "awarded") || !table) return;
    const prize = event.line === null ? grandPrize(table)[0] : table.stock[event.line];
    fly(prize, document.querySelector(`.mc-players [data-player="${event.player}"]`));
  });
  const sawOpening = useRef(false);
  if (!table?.last) return null;
  sawOpening.current ||= table.round > 1 && table.rolls === 0;
  const open = table.holder === null || (view.settings.game === "mooncake" && view.settings.steals);
  const lines = [
    ...grandPrize(table).map((prize) => ({ ...prize, left: open ? prize.count : 0 })),
    ...table.stock.map((prize, line) => ({ ...prize, left: table.left[line] })),
  ];
  const atStake = grandPrize(table).map((prize) => ({ ...prize, name: prize.name || t("screen.noPrize") }));
  return [
    sawOpening.current && h("p", { class: "mc-curtain", "aria-hidden": true }, t("party.final")),
    h(
      "aside",
      null,
      table.stock.length
        ? h(Stock, { lines })
        : h(Showcase, { title: t("screen.playingFor"), prizes: atStake }),
    ),
    h(Arena, { room, state, table, playback, label: climax(table) }),
    h(
      "aside",
      null,
      h(
        Fit,
        { class: "mc-lead", key: table.leader?.player },
        h(Leader, { view, table, reports: playback.reports, large: true }),
      ),
      h(Players, { view, table }),
    ),
  ];
}

/** Tells the hall that the end is near. @param {Bowl} table */
function climax({ contest, stage, lap, laps, queue }) {
  if (contest !== "final" || stage !== "play" || lap !== laps) return undefined;
  return t(queue.length > 1 ? "screen.lastLap" : "screen.lastThrow");
}
