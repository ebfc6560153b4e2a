import { banner, bannerButton } from "../room/banner.js";
import { ownPlayers } from "../room/game.js";
import { tableCard } from "../room/join.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { useStored } from "../ui/stored.js";
import { t } from "../ui/words.js";
import { names, promisedTable, viewOf } from "./view.js";

/**
 * @import { Player } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 */
/** @typedef {{game: number, number: number, seated: boolean}} Place A first-round table: promised, or sat at. */

/** Honours a scanned table card, and tells guests whose table is not the one they expect. @param {Props} props */
export function Placement(props) {
  return h("div", { role: "status" }, h(ScannedCard, props), h(ChangeOfTable, props));
}

/** @param {ComponentChildren} text @param {() => void} dismiss */
const notice = (text, dismiss) => banner(text, bannerButton(t("ui.ok"), dismiss));

/** @param {Props["state"]} state @param {Player} player @returns {Place | null} */
function placeOf(state, player) {
  const { phase, games, table, party } = viewOf(state);
  if (phase === "lobby") {
    const number = promisedTable(party, player);
    return number ? { game: games + 1, number, seated: false } : null;
  }
  const here = table?.round === 1 && [...table.order, ...table.waiting].includes(player.id);
  return here ? { game: games, number: table.number, seated: true } : null;
}

/** The history entry notes that its card is dealt with, or a reload would undo a host's move. @param {Props} props */
function ScannedCard({ room, state }) {
  const [card, setCard] = useState(() => (history.state?.cardUsed ? null : tableCard()));
  const done = () => {
    history.replaceState({ ...history.state, cardUsed: true }, "");
    setCard(null);
  };
  const own = ownPlayers(state);
  const others = own.filter((player) => player.card !== card && placeOf(state, player)?.number !== card);
  const late = state.room.phase !== "lobby" && others.length > 0;
  useEffect(() => {
    if (!card || !own.length || late) return;
    for (const { id } of others) room.send({ type: "reseat", player: id, table: card });
    done();
  }, [own.length, late]);
  return card && late ? notice(t("party.cardTooLate", { card }), done) : null;
}

/** @param {Props} props */
function ChangeOfTable({ room, state }) {
  const [known, setKnown] = useStored(`tables.${room.code}`, /** @type {Record<number, Place>} */ ({}));
  const seats = ownPlayers(state).flatMap((player) => {
    const place = placeOf(state, player);
    if (!place) return [];
    const before = known[player.id]?.game === place.game ? known[player.id] : null;
    const expected = before?.seated || !place.seated ? before?.number : player.card;
    const moved = !place.seated || !!before?.seated;
    return [{ ...player, place, before, expected, moved, changed: !!expected && expected !== place.number }];
  });
  const note = (/** @type {typeof seats} */ noted) =>
    setKnown({ ...known, ...Object.fromEntries(noted.map(({ id, place }) => [id, place])) });
  const unnoted = seats.filter(({ place, before, changed }) => !changed && place.seated !== before?.seated);
  useEffect(() => void (unnoted.length && note(unnoted)));

  const first = seats.find(({ changed }) => changed);
  if (!first) return null;
  const alike = seats.filter(({ changed, place }) => changed && place.number === first.place.number);
  const params = { name: names(alike), number: first.place.number, card: first.expected ?? 0 };
  return notice(t(first.moved ? "party.moved" : "party.notAtCard", params), () => note(alike));
}
