import { MAX_TABLES, MAX_TYPED_NAME } from "../constants.js";
import { randomHex } from "../net/random.js";
import { useRefusal } from "../net/room.js";
import { button } from "../ui/button.js";
import { Toggle } from "../ui/controls.js";
import { Die } from "../ui/die.js";
import { lazy } from "../ui/lazy.js";
import { Masthead } from "../ui/picture.js";
import { h, useEffect, useRef, useState } from "../ui/preact.js";
import { ReadingOptions } from "../ui/reading.js";
import { load, save } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { ExpectedNames } from "./expected.js";
import { isCrowd, ownPlayers, peopleOf } from "./game.js";

/** @import { Props, kindOf } from "./game.js" */
/** @typedef {{kind: ReturnType<typeof kindOf>, game: import("../manifest.js").Game}} Entrance All that the name form needs. */

const Claim = lazy(() => import("./dialogs/claim.js").then((m) => m.Claim));
const Namesake = lazy(() => import("./dialogs/claim.js").then((m) => m.Namesake));
const WalkIn = lazy(() => import("../party/walk-in.js").then((m) => m.WalkIn));

/** Refusals that the name form answers itself. @param {import("../net/refusal.js").Refused} refusal */
export const isAboutName = ({ code, reason }) =>
  code === "seat_taken" ? Boolean(reason) : code === "not_listed" || reason === "too_many_tries";

/** For a guest list that has numbers. @param {Props["state"] | null} state */
const numberField = (state) =>
  state?.room.party?.guest_list?.numbers &&
  !state.host &&
  h("input", {
    name: "number",
    "aria-label": t("room.staff_number"),
    placeholder: t("room.staff_number"),
    autocomplete: "off",
    maxLength: MAX_TYPED_NAME,
  });

/** @param {HTMLFormElement | null | undefined} form */
const numberIn = (form) => String((form && new FormData(form).get("number")) ?? "");

/** The table that a printed card's link asks for. */
export function tableCard() {
  const card = Number(new URLSearchParams(location.search).get("card"));
  return Number.isInteger(card) && card >= 1 && card <= MAX_TABLES ? card : null;
}

/**
 * The way in: a name, or a seat one had before, or just watching. It is drawn before there is a state.
 * @param {Entrance & {room: Props["room"], state: Props["state"] | null, onWatch(): void}} props
 */
export function Join({ room, state, kind, game, onWatch }) {
  const party = kind === "party";
  const [claiming, setClaiming] = useState(Boolean(state && !state.host && state.claims.length > 0));
  const [name, setName] = useState(load("name", ""));
  const [namesake, setNamesake] = useState(/** @type {{player: number, name: string} | null} */ (null));
  const [problem, setProblem] = useState("");
  const [id] = useState(randomHex); // one for this form, so that a double tap takes one seat
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useEffect(() => field.current?.focus({ preventScroll: true }), [claiming]);
  const closed = state?.may.no_seat;
  const people = state ? peopleOf(state.room) : [];
  const here = people.filter(({ expected }) => !expected);
  const card = party ? tableCard() : null;
  const listed = state?.room.party?.guest_list;

  // Only a name that the server took is worth offering next time.
  const sent = useRef("");
  useEffect(() => () => void (sent.current && save("name", sent.current)), []);
  const sit = (/** @type {boolean} */ ask) => {
    // From the field, since Enter can come before the last letters are rendered into `name`.
    sent.current = (field.current?.value ?? name).trim();
    setNamesake(null);
    setProblem("");
    room.send({ type: "sit", name: sent.current, number: numberIn(field.current?.form), id, card, ask });
  };
  const askIn = () => {
    setNamesake(null);
    room.send({ type: "ask_in", name, card });
  };
  useRefusal(room, (refusal) => {
    const { params, message } = refusal;
    sent.current = "";
    if (params.player) setNamesake({ player: Number(params.player), name: String(params.name) });
    else if (isAboutName(refusal)) setProblem(message);
  });
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    sit(true);
  };

  const form = h(
    "form",
    { class: "stack", onSubmit },
    listed && h("p", null, t("room.as_listed")),
    h("input", {
      ref: field,
      "aria-label": t("room.your_name"),
      placeholder: t("room.your_name"),
      value: name,
      onInput: (event) => setName(event.currentTarget.value),
      autocomplete: "nickname",
      maxLength: MAX_TYPED_NAME,
    }),
    numberField(state),
    h("button", { class: "button primary" }, t("room.sit")),
  );
  const { faces, red } = game.dice;
  const doorway = h(
    "section",
    { class: "panel stack doorway" },
    h(
      "div",
      { class: "doorway-dice", "aria-hidden": true },
      faces.map((face) => h(Die, { face, red, spin: 1 })),
    ),
    state && h(Masthead, { view: state.room }),
    h("h2", { class: state?.room.settings.title ? "visually-hidden" : "" }, t(`ui.${kind}`)),
    card ? h("p", null, t("room.card", { card })) : null,
    !party &&
      here.length > 0 &&
      h(
        "p",
        { class: "muted" },
        t("room.here"),
        here.map(({ name }, i) => [i ? " · " : "", h("bdi", null, name)]),
      ),
    claiming && state
      ? h(Claim, { room, state, onCancel: () => setClaiming(false) })
      : [
          state && h(ExpectedNames, { room, state }),
          closed
            ? h(
                "p",
                { role: "status" },
                t(closed === "room_full" && state.may.add_seat ? "room.ask_for_seat" : `refusal.${closed}`),
              )
            : !state?.walk_ins.length && form,
          state && listed && h(WalkIn, { room, state, problem, onAsk: askIn }),
          button(t(state?.host ? "room.only_host" : "room.only_watch"), onWatch),
          state &&
            (isCrowd(state.room) || people.length > 0) &&
            !state.room.settings.local &&
            button(t("room.had_seat"), () => setClaiming(true)),
        ],
    namesake &&
      h(Namesake, {
        name: namesake.name,
        onClose: () => setNamesake(null),
        onNo: listed ? askIn : () => sit(false),
        onYes: () => {
          room.send({ type: "claim", player: namesake.player });
          setNamesake(null);
          setClaiming(true);
        },
      }),
    !state && h("p", { class: "muted", role: "status" }, t("room.connecting")),
  );
  // First, so that whoever cannot read the form need not scroll past it.
  return [h(ReadingOptions, null), doorway];
}

/** Seat one more person on this device or, for a host, someone with no device. @param {Props} props */
export function AddSeat({ room, state }) {
  const [name, setName] = useState("");
  const [hosted, setHosted] = useState(false);
  if (state.may.no_seat || state.room.settings.local) return null;
  const onSubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setName("");
    // Those who share a device sit together, even if it has changed tables since its link was opened.
    const card = (!hosted && ownPlayers(state)[0]?.card) || tableCard();
    const number = numberIn(/** @type {HTMLFormElement} */ (event.target));
    const seated = await room.attempt({ type: "sit", name, number, id: randomHex(), hosted, card });
    if (!seated) setName((since) => since || name);
  };
  /** @typedef {{currentTarget: HTMLInputElement}} Edit */
  // A party's host is never asked for a name, so this is also their own way in.
  const own = state.host && state.room.party && !ownPlayers(state).length;
  const whose = t(own ? "room.your_name" : "room.their_name");
  return h(
    "details",
    null,
    h("summary", { class: "summary" }, t(own ? "room.play_too" : "room.add_person")),
    h(
      "form",
      { onSubmit },
      h(
        "div",
        { class: "entry" },
        h("input", {
          "aria-label": whose,
          placeholder: whose,
          value: name,
          maxLength: MAX_TYPED_NAME,
          onInput: (/** @type {Edit} */ event) => setName(event.currentTarget.value),
        }),
        numberField(state),
        h("button", { class: "button", disabled: !name }, t(own ? "room.sit" : "room.add")),
      ),
      state.host &&
        !state.room.party &&
        h(Toggle, { label: t("room.no_device"), checked: hosted, onChange: setHosted }),
    ),
  );
}
