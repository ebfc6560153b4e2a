import { MAX_TABLES, MAX_TYPED_NAME } from "../../constants.js";
import { randomHex } from "../../net/random.js";
import { useEvents, useRefusal } from "../../net/room.js";
import { button } from "../../ui/button.js";
import { Field } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { playerOf } from "../../ui/name.js";
import { h, useState } from "../../ui/preact.js";
import { matcher } from "../../ui/search.js";
import { t } from "../../ui/words.js";
import { promisedTable, tablesOf, viewOf } from "../view.js";
import { Entries, useEntries } from "./entries.js";

/**
 * @import { Player } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { Entry } from "./entries.js"
 */

/** @param {Props} props */
export function NoPhoneButton(props) {
  const [open, setOpen] = useState(false);
  return [
    button(t("guests.noPhone"), () => setOpen(true), { icon: "plus" }),
    open && h(NoPhone, { ...props, onClose: () => setOpen(false) }),
  ];
}

/** Seats someone for whom a host will throw, and says where. @param {Props & {chosen?: Entry, onClose(): void}} props */
export function NoPhone({ room, state, chosen, onClose }) {
  const { missing, known } = useEntries({ room, state });
  const view = viewOf(state);
  const [name, setName] = useState(chosen?.name ?? "");
  const [table, setTable] = useState("");
  const [id, setId] = useState(randomHex); // one for each person, so that a double tap takes one seat
  const [sent, setSent] = useState("");
  const [problem, setProblem] = useState("");
  const [seated, setSeated] = useState(0);
  // Another host may be seating someone too. The room may tidy a name, or shorten it.
  useEvents(room, (event) => {
    if (sent && event.type === "joined" && event.player.hosted && !seated)
      if (initial(event.player.name) === initial(sent)) setSeated(event.player.id);
  });
  useRefusal(room, ({ message }) => {
    if (sent) setProblem(message);
    setSent("");
  });

  const seat = (/** @type {Entry | undefined} */ entry) => {
    const card = Number(table) || entry?.table || (view.phase === "lobby" ? emptiestTable(state) : null);
    setSent(entry?.name ?? name);
    setProblem("");
    room.send({ type: "sit", id, name: entry?.name ?? name, entry: entry?.at, card, hosted: true });
  };
  const next = () => {
    for (const clear of [setName, setTable, setSent]) clear("");
    setId(randomHex());
    setSeated(0);
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    // A name that is typed out is as good as one that is picked, and keeps its table.
    const named = missing.filter((entry) => hasWordsOf(entry.name, name) && hasWordsOf(name, entry.name));
    seat(chosen?.name === name ? chosen : named.length === 1 ? named[0] : undefined);
  };
  /** @type {(set: (value: string) => void) => (event: {currentTarget: HTMLInputElement}) => void} */
  const into = (set) => (event) => set(event.currentTarget.value);

  const player = playerOf(view, seated);
  const body = player
    ? [
        h(Placed, { state, player }),
        button(t("guests.seatAnother"), next),
        button(t("ui.ok"), onClose, { kind: "primary" }),
      ]
    : [
        h("input", {
          "aria-label": t("room.their_name"),
          placeholder: t("room.their_name"),
          value: name,
          required: true,
          autofocus: true,
          maxLength: MAX_TYPED_NAME,
          onInput: into(setName),
        }),
        known &&
          name &&
          name !== chosen?.name &&
          h(Entries, { entries: missing, query: name, page: 4, onPick: seat }),
        h(
          Field,
          { label: t("guests.table"), about: t("guests.about_table") },
          h("input", {
            type: "number",
            min: 1,
            max: view.settings.tables ?? MAX_TABLES,
            value: table,
            onInput: into(setTable),
          }),
        ),
        problem && h("p", { class: "callout bad", role: "alert" }, problem),
        h("button", { class: "button primary" }, t("guests.seat")),
      ];
  return h(Dialog, { title: t("guests.noPhone"), onClose }, h("form", { class: "stack", onSubmit }, body));
}

/** @param {string} name @param {string} other */
const hasWordsOf = (name, other) =>
  other.split(" ").every((word) => matcher(word, { wholeWords: true })(name));

/** @param {string} name */
const initial = (name) => name.normalize().match(/[\p{L}\p{N}]{1,4}/u)?.[0];

/** @param {{state: Props["state"], player: Player}} props */
function Placed({ state, player }) {
  const { phase, party } = viewOf(state);
  const playing = tablesOf(state, 1).find(({ players }) => players.includes(player.id));
  const number = phase === "playing" ? playing?.number : promisedTable(party, player);
  const params = { name: player.name };
  const otherwise = player.benched ? "guests.tooLate" : "guests.dealtLater";
  return h(
    "div",
    { class: "lacquer party-ticket stack", role: "status" },
    number
      ? h("p", { class: "party-card-number" }, t.parts("guests.sitsAt", params), h("strong", null, number))
      : h("p", null, t.parts(otherwise, params)),
    !player.benched && h("p", null, t("guests.hostThrows")),
  );
}

/**
 * Someone with no phone cannot be told their table later, so before the start they are given a table card.
 * It is one that other guests hold, if any do, since those tables are known to be in the hall.
 * @param {Props["state"]} state
 */
function emptiestTable(state) {
  const { players, settings, party } = viewOf(state);
  const size = settings.table_size ?? 1;
  /** @type {Map<number, number>} */
  const held = new Map();
  for (const player of players) {
    const card = promisedTable(party, player);
    if (card) held.set(card, (held.get(card) ?? 0) + 1);
  }
  const scanned = players.some((player) => !player.hosted && promisedTable(party, player));
  const open = scanned ? [...held.keys()].filter((card) => (held.get(card) ?? 0) < size) : [];
  const tables = settings.tables ?? Math.ceil((players.length + 1) / size);
  const candidates = open.length ? open : Array.from({ length: tables }, (_, at) => at + 1);
  return candidates.reduce((best, card) => ((held.get(card) ?? 0) < (held.get(best) ?? 0) ? card : best));
}
