import { useReply } from "../../net/reply.js";
import { button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { h, useMemo, useState } from "../../ui/preact.js";
import { matcher } from "../../ui/search.js";
import { t } from "../../ui/words.js";
import { viewOf } from "../view.js";
import "./host.css";

/**
 * @import { Arrivals, GuestEntry, GuestList } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @typedef {GuestEntry & {at: number}} Entry With its place on the list.
 */

/**
 * The guest list as a host sees it. Its entries are fetched once, and who has arrived whenever that changes.
 * @param {Props} props
 */
export function useEntries({ room, state }) {
  const { party, players } = viewOf(state);
  const list = party.guest_list;
  /** @type {(route: string, changes: unknown[]) => string | null} */
  const path = (route, changes) =>
    list && `rooms/${room.code}/${route}?as_of=${[list.version, room.connection, ...changes]}`;
  /** @type {{reply?: GuestList, pending: boolean, error?: string}} */
  const listed = useReply(path("guests", []), { token: room.token });
  /** @type {{reply?: Arrivals}} */
  const { reply: arrivals } = useReply(path("arrivals", [list?.arrived, party.people]), {
    token: room.token,
  });
  const current = list && arrivals?.version === list.version && listed.reply?.version === list.version;

  return useMemo(() => {
    const entries = current ? (listed.reply?.entries ?? []) : [];
    const gone = new Set(players.filter((player) => player.gone).map(({ id }) => id));
    /** @type {{missing: Entry[], byPlayer: Map<number, Entry>, known: boolean, error?: string}} */
    const found = { missing: [], byPlayer: new Map(), known: Boolean(current), error: listed.error };
    entries.forEach((entry, at) => {
      const player = arrivals?.players[at];
      if (player && !gone.has(player)) found.byPlayer.set(player, { ...entry, at });
      else found.missing.push({ ...entry, at });
    });
    return found;
  }, [current, listed.reply, listed.error, arrivals]);
}

/** @param {GuestEntry} entry */
export const detailOf = ({ number, department }) => [number, department].filter(Boolean).join(" · ");

/** A test of whether an entry has what was typed in its name, number or department. @param {string} query */
export function entryMatcher(query) {
  const matches = matcher(query);
  return (/** @type {GuestEntry} */ entry) => matches(`${entry.name} ${detailOf(entry)}`);
}

/** Those that match, a page at a time. @param {{entries: Entry[], query: string, page: number, onPick(entry: Entry): void}} props */
export function Entries({ entries, query, page, onPick }) {
  const [shown, setShown] = useState(page);
  const found = query ? entries.filter(entryMatcher(query)) : entries;
  const row = (/** @type {Entry} */ entry) => {
    const details = [detailOf(entry), entry.table && t("party.table", { number: entry.table })];
    return h(
      "li",
      { key: entry.at },
      h(
        "button",
        { type: "button", onClick: () => onPick(entry) },
        h("bdi", { class: "party-entry" }, entry.name),
        h("small", null, details.filter(Boolean).join(" · ")),
        h(Icon, { name: "next" }),
      ),
    );
  };
  return [
    h("ul", { class: "party-people" }, found.slice(0, shown).map(row)),
    found.length === 0 && h("p", { class: "muted", role: "status" }, t("guests.noneMissing")),
    found.length > shown &&
      button(t("host.more", { count: found.length - shown }), () => setShown(shown * 3)),
  ];
}
