import { SeasonButton } from "../season/button.js";
import { button } from "../ui/button.js";
import { show } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { Masthead } from "../ui/picture.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { toPlay, useSitOut } from "./absent.js";
import { inOrder, kindOf, ownPlayers } from "./game.js";
import { Invite } from "./invite.js";
import { AddSeat } from "./join.js";
import { RoomOptions, Unsaved } from "./options.js";
import { Roster } from "./roster.js";
import { SeedHash } from "./seed.js";
import { confirmStart } from "./start.js";

/** @import { Props } from "./game.js" */

const MOST_LISTED = 60; // the People dialog can search the rest

const Lineup = lazy(() => import("./lineup/lineup.js").then((module) => module.Lineup));

/** @param {string} title @param {...import("../ui/preact.js").ComponentChildren} children */
const panel = (title, ...children) =>
  h("section", { class: "panel stack" }, h("h3", null, title), ...children);

/** @param {Props} props */
export function Lobby({ room, state }) {
  const { players, settings, board } = state.room;
  const people = board?.players ?? toPlay(state.room).length; // a guest in a crowd is told only of their own seats
  const free = Math.max(0, settings.seats - people);
  const grows = room.game.grows?.(settings);
  const vacancy = grows ? "room.grows" : settings.fill_bots ? "room.free_for_bots" : "room.free";
  const lineUp = () => show({ title: t("room.lineup") }, h(Lineup, { room }));
  return [
    h(
      "div",
      { class: "lobby columns" },
      h(Masthead, { view: state.room }),
      h("h2", null, t(`ui.${kindOf(state.room)}`)),
      h(
        "div",
        { class: "stack" },
        state.host && room.game.FirstQuestion && h(room.game.FirstQuestion, { room, state }),
        panel(t("room.invite"), h(Invite, { room })),
        panel(
          t(grows ? "room.gathered" : "room.seated", { people, seats: settings.seats }),
          state.host && !board && button(t("room.lineup"), lineUp, { icon: "people" }),
          h(Roster, { room, state, players: inOrder(players).slice(0, MOST_LISTED) }),
          h(
            "p",
            { class: "free-seats muted" },
            t(free ? vacancy : "room.no_free", { free, seats: settings.seats }),
          ),
          people < players.length && h("p", { class: "muted" }, t("season.absent")),
          h(AddSeat, { room, state }),
          settings.keep && h(SeasonButton, { room, state }),
        ),
      ),
      panel(
        t("room.settings"),
        h(room.game.Options ?? RoomOptions, { room, state }),
        h(room.game.Setup ?? Unsaved, { room, state }),
        h(SeedHash, { state }),
      ),
    ),
    h(StartBar, { room, state }),
  ];
}

/** A host starts. A guest says that they are ready, even while they could start in the host's absence. @param {Props} props */
function StartBar({ room, state }) {
  const { games, settings } = state.room;
  const players = toPlay(state.room);
  const full = state.host && players.length >= settings.seats && state.may.add_seat;
  const own = ownPlayers(state);
  const guests = players.filter((player) => !player.host && !player.hosted && !own.includes(player));
  const ready = own.every((player) => player.ready);
  const { sit_out, toggle } = useSitOut(state);
  const start = async () =>
    (await confirmStart(room)) && room.send({ type: "start", game: games + 1, sit_out });
  const readiness = { ready: guests.filter((player) => player.ready).length, guests: guests.length };
  return h(
    "div",
    { class: "lobby-go" },
    state.host
      ? [
          toggle,
          button(t("room.start"), start, { kind: "primary" }),
          guests.length > 0 && h("p", { role: "status" }, t("room.readiness", readiness)),
          full && h("p", { role: "status" }, t("room.add_seats")),
        ]
      : [
          own.length > 0 &&
            button(
              t(ready ? "room.not_ready" : "room.ready"),
              () => room.send({ type: "ready", ready: !ready }),
              { kind: ready ? "" : "primary" },
            ),
          h("p", null, t("room.host_starts")),
        ],
  );
}
