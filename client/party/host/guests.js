import { MAX_TABLES } from "../../constants.js";
import { PersonDialog } from "../../room/dialogs/person.js";
import { membersOf } from "../../room/game.js";
import { sharingTag } from "../../room/person.js";
import { button } from "../../ui/button.js";
import { Field, Select, Tabs } from "../../ui/controls.js";
import { submitting } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { Name, playerOf } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { matcher, searchField } from "../../ui/search.js";
import { t } from "../../ui/words.js";
import { partsOf, promisedTable, tablesOf, viewOf } from "../view.js";
import { detailOf, Entries, entryMatcher, useEntries } from "./entries.js";
import { NoPhone } from "./no-phone.js";

/**
 * @import { Player, TableProgress } from "../../protocol.js"
 * @import { State } from "../../net/room.js"
 * @import { Props } from "../../room/game.js"
 * @import { Entry } from "./entries.js"
 */

/** Each player's latest table. @param {State} state */
const seatsOf = (state) =>
  new Map(state.overview?.tables.flatMap((table) => table.players.map((id) => [id, table])));

/** Who is here and, with a guest list, who is missing. @param {Props & {page: number}} props */
export function GuestList({ room, state, page }) {
  const { guest_list: list, people } = viewOf(state).party;
  const { missing, byPlayer, known, error } = useEntries({ room, state });
  const [tab, setTab] = useState("here");
  const [query, setQuery] = useState("");
  const [chosen, choose] = useState(/** @type {Entry | null} */ (null));
  const here = h(Here, { room, state, page, entries: known ? byPlayer : null });
  if (!list) return here;
  const arrived = known ? list.size - missing.length : list.arrived;
  const name = (/** @type {"here" | "missing"} */ key) =>
    t(`guests.${key}`, { count: key === "here" ? people : list.size - arrived });
  return [
    h("p", null, t("guests.arrived", { arrived, size: list.size })),
    h(Tabs, { value: tab, options: ["here", "missing"], name, onChange: setTab }),
    error && h("p", { class: "callout bad", role: "alert" }, error),
    tab === "here"
      ? here
      : known && [
          searchField(t("guests.find"), query, setQuery),
          h(Entries, { entries: missing, query, page, onPick: choose }),
        ],
    chosen && h(NoPhone, { room, state, chosen, onClose: () => choose(null) }),
  ];
}

/**
 * Everyone, a page at a time, to be found by name or table.
 * @param {Props & {page: number, entries: Map<number, Entry> | null}} props
 */
function Here({ room, state, page, entries }) {
  const view = viewOf(state);
  const [query, setQuery] = useState("");
  const [absentOnly, setAbsentOnly] = useState(false);
  const [shown, setShown] = useState(page);
  const everyone = membersOf(view).sort((a, b) => Number(!!a.bot) - Number(!!b.bot) || b.id - a.id);
  if (!everyone.length) return h("p", { class: "muted" }, t("host.nobody"));

  const seats = view.phase === "lobby" ? new Map() : seatsOf(state);
  const absent = everyone.filter((player) => player.away || player.idle);
  const [named, numbered] = [matcher(query), matcher(query, { wholeWords: true })];
  const numberOf = (/** @type {Player} */ player) => seats.get(player.id)?.number ?? player.card;
  const listedAs = entryMatcher(query);
  const found = (absentOnly ? absent : everyone).filter((player) => {
    const entry = entries?.get(player.id);
    return (
      !query || named(player.name) || numbered(String(numberOf(player) ?? "")) || (entry && listedAs(entry))
    );
  });
  const detail = (/** @type {Player} */ player) => {
    const entry = entries?.get(player.id);
    const listed = entry
      ? [entry.name !== player.name && entry.name, detailOf(entry)]
      : [entries && !player.bot && t("guests.walkIn")];
    return [...listed, statusOf(state, player, seats.get(player.id))].filter(Boolean).join(" · ");
  };
  return [
    h(
      "div",
      { class: "entry" },
      searchField(t("host.find"), query, setQuery),
      (absentOnly || absent.length > 0) &&
        button(t("host.absentOnly", { count: absent.length }), () => setAbsentOnly(!absentOnly), {
          "aria-pressed": absentOnly,
        }),
    ),
    h(People, {
      room,
      state,
      players: found.slice(0, shown),
      detail,
    }),
    found.length === 0 && h("p", { class: "muted", role: "status" }, t("host.noMatch")),
    found.length > shown &&
      button(t("host.more", { count: found.length - shown }), () => setShown(shown * 3)),
  ];
}

/** @param {Props["state"]} state @param {Player} player @param {TableProgress} [table] */
function statusOf(state, player, table) {
  const number = table?.number ?? promisedTable(viewOf(state).party, player);
  const asked = player.card && t("host.askedFor", { number: player.card });
  const fate = table?.through.some(({ id }) => id === player.id)
    ? t("host.isThrough")
    : t("host.isOut", { ...table });
  const details = [
    player.host && t("host.isHost"),
    player.captain && t("room.tag_captain"),
    player.hosted && t("host.noDevice"),
    sharingTag(state, player.id),
    player.benched ? t("host.isWatching") : number ? t("party.table", { number }) : asked,
    table && !table.turn && fate,
  ];
  return details.filter(Boolean).join(" · ");
}

/** Rows that open what the host can do for each person. @param {Props & {players: Player[], detail?: (player: Player) => string}} props */
export function People({ room, state, players, detail }) {
  const [openId, open] = useState(/** @type {number | null} */ (null));
  const player = playerOf(state.room, openId);
  const onClose = () => open(null);
  const row = (/** @type {Player} */ person) =>
    h(
      "li",
      { key: person.id },
      h(
        "button",
        { disabled: !!person.bot, onClick: () => open(person.id) },
        h(Name, { player: person }),
        h("small", null, detail?.(person)),
        !person.bot && h(Icon, { name: "next" }),
      ),
    );
  return [
    h("ul", { class: "party-people" }, players.map(row)),
    player &&
      !player.bot &&
      h(PersonDialog, { room, state, player, onClose }, h(Move, { room, state, player, onClose })),
  ];
}

/** @param {Props & {player: Player, onClose: () => void}} props */
function Move({ room, state, player, onClose }) {
  const { phase } = state.room;
  const own = seatsOf(state).get(player.id);
  const { allowsReseating } = partsOf(room).tables;
  const open = tablesOf(state, 1).filter((table) => allowsReseating(table) && table !== own);
  const [picked, pick] = useState(0);
  if (phase !== "lobby" && (!open.length || (own && !allowsReseating(own)))) return null;

  const table = open.find(({ number }) => number === picked) ?? open[0];
  const onSubmit = submitting("table", (typed) => {
    room.send({ type: "reseat", player: player.id, table: phase === "lobby" ? Number(typed) : table.number });
    onClose();
  });
  const bots = new Set(state.room.players.filter(({ bot }) => bot).map(({ id }) => id));
  const name = (/** @type {number} */ number) => {
    const count =
      open.find((each) => each.number === number)?.players.filter((id) => !bots.has(id)).length ?? 0;
    return `${t("party.table", { number })} · ${t("host.guestCount", { count })}`;
  };
  const label = t("host.moveTo");
  const card = { name: "table", type: "number", required: true, min: 1, max: MAX_TABLES };
  return h(
    "form",
    { class: "stack", onSubmit },
    phase === "lobby"
      ? h(Field, { label }, h("input", { ...card, defaultValue: player.card ?? "" }))
      : h(Select, {
          label,
          value: table.number,
          options: open.map(({ number }) => number),
          name,
          onChange: pick,
        }),
    h("button", { class: "button" }, t("host.move")),
  );
}
