import { More } from "../room/lobby.js";
import { LobbyTable } from "../room/lobby-table.js";
import { button } from "../ui/button.js";
import { Dialog, show } from "../ui/dialog.js";
import { playerOf } from "../ui/name.js";
import { h, useState } from "../ui/preact.js";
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
  const [more, showMore] = useState(false);
  const count = view.party.people;
  return h(
    "div",
    { class: "lobby" },
    h(
      LobbyTable,
      { room, state, note: number && h(HeadCount, { count }) },
      // On the table, since it is what a guest at the door must see without scrolling.
      number
        ? h("p", { class: "party-card-number" }, t("party.yourTable"), h("strong", null, number))
        : h(HeadCount, { count }),
    ),
    h(
      "div",
      { class: "lobby-plan stack" },
      h(
        "section",
        { class: "lacquer party-ticket stack" },
        h("h2", null, own.length ? t("party.welcome", { name: names(own) }) : t("party.watchingLobby")),
        !number &&
          own.length > 0 &&
          h("p", null, holder ? t("party.cardAlone", { card: holder.card ?? 0 }) : t("party.dealtLater")),
        h("p", null, t("party.waiting")),
      ),
      h(partsOf(room).Overview, { room, state }),
      h(partsOf(room).HandoutButton, { room, state }),
      button(t("room.rules"), showRules, { icon: "book" }),
      button(t("room.more"), () => showMore(true)),
    ),
    more && h(Dialog, { title: t("room.more"), onClose: () => showMore(false) }, h(More, { room, state })),
  );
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
