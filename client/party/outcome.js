import { ownPlayers } from "../room/game.js";
import { announce } from "../ui/announce.js";
import { confetti } from "../ui/confetti.js";
import { Countdown } from "../ui/countdown.js";
import { Icon } from "../ui/icon.js";
import { nameOf } from "../ui/name.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { names, partsOf, viewOf } from "./view.js";

/**
 * @import { Standing } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 */

/** A table is over, and the party goes on. @param {Props & {own: boolean, children?: ComponentChildren}} props */
export function Outcome({ room, state, own, children }) {
  const view = viewOf(state);
  if (!view.table || view.table.last) return null;
  const through = view.table.through.map((id) => ({ name: nameOf(view, id) }));
  return h(
    "div",
    { class: "party-page party-outcome stack" },
    own && h(Standings, { room, state }),
    h(
      "section",
      { class: "panel stack" },
      !own && h("h2", null, t("party.tableOver")),
      h("p", null, h("strong", null, t("party.goOn", { name: names(through) }))),
      h(Break, { room, state }),
      children,
    ),
  );
}

/** What the next round waits for. @param {Props} props */
export function Break({ room, state }) {
  const { party, paused, table } = viewOf(state);
  if (party.next_at === null) {
    const overtaken = table && table.round < party.round;
    return h(
      "p",
      { class: "party-break" },
      t(overtaken ? "party.underWay" : "party.waitTables", { round: party.round }),
    );
  }
  if (paused) return h("p", { class: "party-break" }, t("party.held"));
  return h(
    "p",
    { class: "party-break" },
    t("party.nextRound"),
    " ",
    h(Countdown, { room, until: party.next_at }),
  );
}

/** How far each of this device's seats has got, and what it has won. @param {Props} props */
export function Standings({ room, state }) {
  return state.standings
    .filter(({ status }) => status !== "playing")
    .map((standing) => h(Seat, { key: standing.player, room, state, standing }));
}

/** @param {Props & {standing: Standing}} props */
function Seat({ room, state, standing }) {
  const view = viewOf(state);
  const { status, round, prizes } = standing;
  const own = ownPlayers(state).some(({ id }) => id === standing.player);
  const collectable = own && view.phase === "finished" && room.game.hasRealPrizes?.(view.settings);
  const finalist = view.party.final && round === view.party.round;
  const verdict = status === "out" ? (finalist ? "finalist" : round === 1 ? "outFirst" : "out") : status;
  const key = /** @type {"party.out"} */ (
    state.standings.length > 1 || !own ? `party.${verdict}Named` : `party.${verdict}`
  );
  const params = { round, name: nameOf(view, standing.player) };
  useEffect(() => {
    announce(t(key, params));
    if (status === "through") confetti();
  }, [status, round]);
  return h(
    "section",
    { class: "party-standing lacquer party-ticket stack", "data-status": status },
    status !== "out" && h(Icon, { name: "crown" }),
    h("h2", null, t.parts(key, params)),
    verdict === "outFirst" && h("p", null, t("party.outMore", { round })),
    prizes.length > 0 &&
      !view.rehearsal &&
      h(
        "div",
        { class: "paper" },
        h("h3", null, t("party.keep")),
        h(partsOf(room).PrizeList, { prizes, none: "", settings: view.settings }),
        collectable && h(partsOf(room).Tickets, { room, game: view.games, player: standing.player }),
      ),
  );
}
