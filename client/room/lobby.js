import { SeasonButton } from "../season/button.js";
import { button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { toPlay, useSitOut } from "./absent.js";
import { ownPlayers } from "./game.js";
import { Invite, InviteLink } from "./invite.js";
import { headCount, LobbyTable } from "./lobby-table.js";
import { confirmStart } from "./start.js";
import { Unsaved } from "./unsaved.js";

/** @import { Props } from "./game.js" */

const COUNTED_AT_A_GLANCE = 6;

export const More = lazy(() => import("./dialogs/more.js"));

/** The table filling with people, and how the game will be played. Every other setting is behind "More". @param {Props} props */
export function Lobby({ room, state }) {
  const [dialog, open] = useState(/** @type {"invite" | "more" | null} */ (null));
  const view = state.room;
  const { Overview } = room.game;
  const alone = state.host && headCount(view) <= 1;
  return [
    h(
      "div",
      { class: "lobby" },
      h(
        LobbyTable,
        { room, state, note: [alone && h(InviteLink, { room }), h(Vacancies, { room, state })] },
        button(t("room.invite"), () => open("invite"), { icon: "link", kind: alone ? "primary" : "paper" }),
      ),
      h(
        "div",
        { class: "lobby-plan stack" },
        dialog !== "more" && h(Unsaved, { room }),
        Overview && h(Overview, { room, state }),
        view.settings.keep && h(SeasonButton, { room, state }),
      ),
    ),
    h(StartBar, { room, state, quiet: alone, onMore: () => open("more") }),
    dialog &&
      h(
        Dialog,
        { title: t(`room.${dialog}`), onClose: () => open(null) },
        dialog === "invite" ? h(Invite, { room }) : h(More, { room, state }),
      ),
  ];
}

/** How many have come, and what becomes of the other seats. @param {Props} props */
function Vacancies({ room, state }) {
  const view = state.room;
  const { seats, fill_bots } = view.settings;
  const people = headCount(view);
  const grows = room.game.grows?.(view.settings);
  const full = people >= seats;
  if (grows && !full && people <= COUNTED_AT_A_GLANCE && people === view.players.length) return null;
  const notes = [
    t(grows ? "room.gathered" : "room.seated", { people, seats }),
    full ? t("room.no_free") : fill_bots && !grows && t("room.free_for_bots"),
    toPlay(view).length < view.players.length && t("room.absent"),
  ];
  const addSeat = () => room.draft.change({ seats: seats + 1 });
  return h(
    "p",
    { class: "lobby-note" },
    h("span", { role: "status" }, notes.filter(Boolean).join(" · ")),
    full &&
      state.host &&
      state.may.add_seat &&
      button(t("room.add_seat"), addSeat, { kind: "small", icon: "plus" }),
  );
}

/**
 * A host starts. A guest says that they are ready, even while they could start in the host's absence.
 * @param {Props & {quiet: boolean, onMore(): void}} props It is `quiet` while the next thing to do is to invite.
 */
function StartBar({ room, state, quiet, onMore }) {
  const own = ownPlayers(state);
  const guests = toPlay(state.room).filter(
    (player) => !player.host && !player.hosted && !own.includes(player),
  );
  const ready = own.every((player) => player.ready);
  const { sit_out, toggle } = useSitOut(state);
  const start = async () =>
    (await confirmStart(room)) && room.send({ type: "start", game: state.room.games + 1, sit_out });
  const readiness = { ready: guests.filter((player) => player.ready).length, guests: guests.length };
  return h(
    "div",
    { class: "lobby-go" },
    state.host && toggle,
    button(t("room.more"), onMore),
    state.host
      ? [
          button(t("room.start"), start, { kind: quiet ? "go primary quiet" : "go primary" }),
          guests.length > 0 && h("p", { role: "status" }, t("room.readiness", readiness)),
        ]
      : [
          own.length > 0 &&
            button(
              t(ready ? "room.not_ready" : "room.ready"),
              () => room.send({ type: "ready", ready: !ready }),
              { kind: ready ? "go" : "go primary" },
            ),
          h("p", null, t("room.host_starts")),
        ],
  );
}
