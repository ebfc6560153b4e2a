import { Invite } from "../../room/invite.js";
import { AddSeat } from "../../room/join.js";
import { SeedHash } from "../../room/seed.js";
import { confirmStart } from "../../room/start.js";
import { button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { LobbyHeader } from "../lobby.js";
import { partsOf, viewOf } from "../view.js";
import { GuestList } from "./guests.js";
import { DisplayLinks, LockButton, Panel } from "./parts.js";
import { rehearse } from "./rehearsal.js";

/** @import { Props } from "../../room/game.js" */

/** Where the host invites, sets up and starts a party. @param {Props} props */
export function HostLobby(props) {
  const { room, state } = props;
  const { players } = viewOf(state);
  return h(
    "div",
    { class: "party-page wide party-host" },
    h(
      "div",
      { class: "party-columns stack" },
      h(
        "div",
        { class: "stack" },
        h(LobbyHeader, { room, count: players.length }),
        h(Panel, { title: t("host.invite") }, h(Invite, { room }), h(DisplayLinks, { room })),
        h(
          Panel,
          { title: t("host.guests") },
          h(AddSeat, props),
          h(UnkeptCards, { state }),
          h(GuestList, { ...props, page: 10 }),
          h(LockButton, props),
          h(SeedHash, { state }),
        ),
      ),
      h("section", { class: "panel", "aria-label": t("host.format") }, h(partsOf(room).Settings, props)),
    ),
    h(StartBar, props),
  );
}

/** @param {Pick<Props, "state">} props */
function UnkeptCards({ state }) {
  const cards = viewOf(state).party.unkept_cards;
  const params = { count: cards.length, cards: cards.join(", ") };
  return cards.length > 0 && h("p", { class: "callout" }, t("host.unkeptCards", params));
}

/** @param {Props} props */
function StartBar({ room, state }) {
  const { players, settings, games } = viewOf(state);
  const [asking, setAsking] = useState(false);
  const enough = players.length >= (settings.fill_bots ? 1 : 2);
  const guests = t("host.guestCount", { count: players.length });
  const start = () => room.send({ type: "start", game: games + 1 });
  const onward = button(t("host.startNow"), start, { kind: "primary" });
  return h(
    "div",
    { class: "party-start row" },
    button(t("host.rehearse"), () => rehearse(room)),
    button(t(enough ? "host.start" : "host.needGuests"), async () => setAsking(await confirmStart(room)), {
      kind: "primary",
      disabled: !enough,
    }),
    asking &&
      enough &&
      h(
        Dialog,
        { title: t("host.startAsk", { guests }), onClose: () => setAsking(false) },
        h(
          "div",
          { class: "stack" },
          h(UnkeptCards, { state }),
          h(partsOf(room).Plan, { settings, guests: players.length, here: players, onward }),
        ),
      ),
  );
}
