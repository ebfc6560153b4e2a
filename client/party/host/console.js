import { abandon } from "../../room/abandon.js";
import { Invite } from "../../room/invite.js";
import { button } from "../../ui/button.js";
import { Tabs } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { ClockButtons, PartyClock } from "../clock.js";
import { Break } from "../outcome.js";
import { partsOf, roundName, viewOf } from "../view.js";
import { GuestList } from "./guests.js";
import { NoPhoneButton } from "./no-phone.js";
import { DisplayLinks, LockButton, Panel } from "./parts.js";
import { Tables } from "./tables.js";

/**
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @typedef {Props & {due: ComponentChildren, visit: (table: number | null) => void}} ConsoleProps
 */

/** The whole party in the host's hand. A phone shows one of its two lists at a time. @param {ConsoleProps} props */
export function Console(props) {
  const { room, state, due } = props;
  const { party } = viewOf(state);
  const [tab, setTab] = useState("tables");
  const titles = {
    tables: `${t("party.tables")} (${party.tables})`,
    guests: `${t("host.guests")} (${party.people})`,
  };
  const name = (/** @type {keyof typeof titles} */ key) => titles[key];
  return h(
    "div",
    { class: "party-page wide party-host party-console stack", "data-tab": tab },
    due,
    h(Controls, props),
    h(Tabs, { value: tab, options: Object.keys(titles), name, onChange: setTab }),
    h(
      "div",
      { class: "party-columns stack" },
      h(Panel, { title: titles.tables }, h(Tables, props)),
      h(Panel, { title: titles.guests }, h(GuestList, { room, state, page: 20 })),
    ),
  );
}

/** @param {ConsoleProps} props */
function Controls({ room, state, due, visit }) {
  const { party, paused, table, rehearsal, games } = viewOf(state);
  const [inviting, setInviting] = useState(false);
  const resting = party.next_at !== null;
  const pause = () => room.send({ type: "pause", paused: !paused });
  const home = state.standings.length > 0 || (party.final && table);
  return h(
    "section",
    { class: "lacquer party-controls stack" },
    h(
      "header",
      { class: "row" },
      h("h2", null, roundName(party)),
      !party.final && h("p", null, t("party.finished", { ...party })),
    ),
    h("div", { class: "party-time row" }, h(PartyClock, { room, state }), h(ClockButtons, { room, state })),
    resting && h(Break, { room, state }),
    h(
      "div",
      { class: "party-actions row" },
      resting
        ? h(BreakButtons, { room, state })
        : button(t(paused ? "room.resume" : "host.pause"), pause, {
            icon: paused ? "play" : "pause",
            kind: paused ? "primary" : "",
          }),
      partsOf(room).tables.endButton({ room, state }, undefined, t("host.callAllAsk")),
      party.round === 1 && h(NoPhoneButton, { room, state }),
      h(LockButton, { room, state }),
      button(t("host.inviteShort"), () => setInviting(true), { icon: "link" }),
      home && button(t(party.final ? "host.toFinal" : "party.myTable"), () => visit(null), { icon: "next" }),
      rehearsal
        ? button(t("host.endRehearsal"), () => room.send({ type: "abandon", game: games }), { icon: "close" })
        : button(t("menu.abandon"), () => abandon(room), { icon: "close" }),
    ),
    inviting &&
      h(
        Dialog,
        { title: t("host.invite"), onClose: () => setInviting(false) },
        h("div", { class: "stack" }, due, h(Invite, { room }), h(DisplayLinks, { room })),
      ),
  );
}

/** Skip the break between rounds, or hold it. @param {Props} props */
export function BreakButtons({ room, state }) {
  const { party, paused } = viewOf(state);
  if (party.next_at === null) return null;
  const skip = () => room.send({ type: "next_round", round: party.round + 1 });
  const hold = () => room.send({ type: "pause", paused: !paused });
  return [
    button(t("host.skip"), skip, { icon: "next", kind: "primary" }),
    button(t(paused ? "host.release" : "host.hold"), hold, { icon: paused ? "play" : "pause" }),
  ];
}
