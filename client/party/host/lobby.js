import { Invite } from "../../room/invite.js";
import { AddSeat } from "../../room/join.js";
import { LookPanel } from "../../room/look-panel.js";
import { confirmStart } from "../../room/start.js";
import { button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { Masthead } from "../../ui/picture.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { HeadCount } from "../lobby.js";
import { partsOf, viewOf } from "../view.js";
import { ListSetup } from "./guest-setup.js";
import { GuestList } from "./guests.js";
import { NoPhoneButton } from "./no-phone.js";
import { DisplayLinks, LockButton, Panel } from "./parts.js";
import { Rehearsal } from "./rehearsal.js";
import { SetupSteps } from "./setup-steps.js";

/** @import { Props } from "../../room/game.js" */

/** Where the host invites, sets up and starts a party. @param {Props} props */
export function HostLobby(props) {
  const { room } = props;
  const { Settings, HandoutButton } = partsOf(room);
  const steps = {
    rules: h(Settings, { ...props, part: "rules" }),
    guests: [h(ListSetup, props), h(Settings, { ...props, part: "guests" })],
    prizes: h(Settings, { ...props, part: "prizes" }),
    look: h(LookPanel, props),
    rehearse: [h(Rehearsal, props), h(DisplayLinks, { room })],
    invite: [h("h2", null, t("host.invite")), h(Invite, { room }), h(DisplayLinks, { room })],
  };
  const aside = (/** @type {string} */ step) =>
    step === "invite"
      ? h(Arrivals, props)
      : h(Panel, { title: t("host.plan") }, h(Settings, { ...props, part: "plan" }));
  return h(
    "div",
    { class: "party-page wide party-host stack" },
    h(Header, props),
    h(HandoutButton, props),
    h(SetupSteps, { ...props, steps, aside }),
    h(StartBar, props),
  );
}

/** The party's name while it is being set up, and the head count once guests come. @param {Props} props */
function Header({ room, state }) {
  const { Ornaments } = room.game;
  const count = viewOf(state).party.people;
  return h(
    "div",
    { class: "party-marquee" },
    Ornaments && h(Ornaments, null),
    count ? h(HeadCount, { count }) : h(Masthead, { view: state.room, usual: t("ui.party") }),
  );
}

/** Who has joined. @param {Props} props */
function Arrivals(props) {
  return h(
    Panel,
    { title: t("host.guests") },
    h(NoPhoneButton, props),
    h(AddSeat, props),
    h(UnkeptCards, props),
    h(GuestList, { ...props, page: 10 }),
    h(LockButton, props),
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
  const onward = button(t("host.startNow"), start, { kind: "primary party-onward" });
  return h(
    "div",
    { class: enough ? "party-start row" : "party-start waiting row" },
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
