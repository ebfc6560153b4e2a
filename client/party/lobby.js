import { AddSeat } from "../room/join.js";
import { SeedHash } from "../room/seed.js";
import { button } from "../ui/button.js";
import { show } from "../ui/dialog.js";
import { playerOf } from "../ui/name.js";
import { Masthead } from "../ui/picture.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { names, partsOf, promisedTable, viewOf } from "./view.js";

/**
 * @import { Props } from "../room/game.js"
 */

/** What a guest sees until the start. @param {Props} props */
export function GuestLobby({ room, state }) {
  const view = viewOf(state);
  const own = state.you.flatMap((id) => playerOf(view, id) ?? []);
  const holder = own.find((player) => player.card);
  const number = holder && promisedTable(view.party, holder);
  const showRules = () => show({ title: t("room.rules"), wide: true }, h(room.game.Rules, { room, state }));
  return h(
    "div",
    { class: "party-page stack" },
    h(Masthead, { view }),
    h(LobbyHeader, { room, count: view.party.people }),
    h(
      "section",
      { class: "lacquer party-ticket stack" },
      h("h2", null, own.length ? t("party.welcome", { name: names(own) }) : t("party.watchingLobby")),
      number
        ? h("p", { class: "party-card-number" }, t("party.yourTable"), h("strong", null, number))
        : own.length > 0 &&
            h("p", null, holder ? t("party.cardAlone", { card: holder.card ?? 0 }) : t("party.dealtLater")),
      h("p", null, t("party.waiting")),
    ),
    h(
      "section",
      { class: "panel stack" },
      h(partsOf(room).Steps, { settings: view.settings }),
      button(t("room.rules"), showRules, { icon: "book" }),
      h(partsOf(room).HandoutButton, { room, state }),
    ),
    h("section", { class: "panel stack" }, h(AddSeat, { room, state }), h(SeedHash, { state })),
  );
}

/** The head count, among the game's ornaments. @param {{room: Props["room"], count: number}} props */
export function LobbyHeader({ room, count }) {
  return h("div", { class: "party-marquee" }, h(partsOf(room).Ornaments, null), h(HeadCount, { count }));
}

/** @param {{count: number}} props */
export function HeadCount({ count }) {
  return h(
    "p",
    { class: "party-count" },
    h("strong", { key: count }, count),
    " ",
    t("party.guests", { count }),
  );
}
