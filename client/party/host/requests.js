import { banner, bannerButton } from "../../room/banner.js";
import { Dialog } from "../../ui/dialog.js";
import { playerOf } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { searchField } from "../../ui/search.js";
import { t } from "../../ui/words.js";
import { detailOf, Entries, useEntries } from "./entries.js";

/**
 * @import { SeatClaim, WalkIn } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { Entry } from "./entries.js"
 */

const SHOWN = 3;

/** Who asks a host for a seat, at a party with a guest list: for one that is taken, or for a new one. @param {Props} props */
export function Requests({ room, state }) {
  const { missing, byPlayer } = useEntries({ room, state });
  const [matching, setMatching] = useState("");
  const [query, setQuery] = useState("");

  const contest = (/** @type {SeatClaim} */ { player, pin }) => {
    const [seat, entry] = [playerOf(state.room, player), byPlayer.get(player)];
    const name = entry && detailOf(entry) ? `${entry.name} (${detailOf(entry)})` : (seat?.name ?? "");
    const inUse = seat && !seat.away && !seat.hosted;
    const answer = (/** @type {boolean} */ approved) => () =>
      room.send({ type: "approve", player, pin, approved });
    return banner(
      t.parts(inUse ? "guests.contested" : "room.claimed", { name, pin: h("b", null, pin) }),
      bannerButton(t(inUse ? "guests.handOver" : "room.approve"), answer(true)),
      bannerButton(t("room.decline"), answer(false)),
    );
  };
  const findEntry = (/** @type {string} */ id) => {
    setQuery("");
    setMatching(id);
  };
  const walkIn = (/** @type {WalkIn} */ { id, name, pin }) =>
    banner(
      t.parts("guests.asksIn", { name, pin: h("b", null, pin) }),
      bannerButton(t("guests.admit"), () => room.send({ type: "admit", id })),
      missing.length > 0 && bannerButton(t("guests.findEntry"), () => findEntry(id)),
      bannerButton(t("room.decline"), () => room.send({ type: "admit", id, approved: false })),
    );

  const all = [...state.claims.map(contest), ...state.walk_ins.map(walkIn)];
  const asker = state.walk_ins.find(({ id }) => id === matching);
  const onPick = (/** @type {Entry} */ { at, name }) =>
    room.send({ type: "admit", id: matching, entry: at, name });
  return [
    all.slice(0, SHOWN),
    all.length > SHOWN && banner(t("guests.moreWaiting", { count: all.length - SHOWN })),
    asker &&
      h(
        Dialog,
        { title: t("guests.whoIs", { name: asker.name }), onClose: () => setMatching("") },
        h(
          "div",
          { class: "stack" },
          searchField(t("guests.find"), query, setQuery),
          h(Entries, { entries: missing, query, page: 8, onPick }),
        ),
      ),
  ];
}
