/**
 * @import { Handout, Winnings } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */
import "./desk.css";
import { useRefusal } from "../../net/room.js";
import { gamesOnShow } from "../../room/game.js";
import { button } from "../../ui/button.js";
import { Failure } from "../../ui/failure.js";
import { submitting } from "../../ui/form.js";
import { Icon } from "../../ui/icon.js";
import { h, useEffect, useState } from "../../ui/preact.js";
import { ReadingOptions } from "../../ui/reading.js";
import { matcher, searchField } from "../../ui/search.js";
import { toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";
import { Handover } from "./handover.js";
import { HelpersButton } from "./helper-link.js";
import { hasTables } from "./lists.js";
import { useHandout } from "./live.js";

const MOST_FOUND = 20;

/** A helper's page, where a scanned QR lands and a code or a name can be typed. @param {Props} props */
export default function Desk({ room, state }) {
  const [code, setCode] = useState("");
  const joining = useFragment(room, setCode);
  useRefusal(room, ({ reason, message }) => reason === "helper_link" && toast(message));
  const [game] = gamesOnShow(state.room);
  const body = () => {
    if (!state.may.collect)
      return h("p", { role: "status" }, t(joining ? "handout.loading" : "desk.helpersOnly"));
    if (!game) return h("p", { role: "status" }, t("desk.notYet"));
    if (code) return h(ByCode, { key: code, room, code, onNext: () => setCode("") });
    return h(Counter, { key: game, room, game, onCode: setCode });
  };
  return h(
    "main",
    { class: "mc-desk panel stack" },
    h(
      "header",
      null,
      h("h1", null, t("desk.title")),
      h("p", { class: "muted" }, state.room.settings.title || room.code),
    ),
    body(),
    state.host && h(HelpersButton, { room }),
    h(ReadingOptions, null),
  );
}

/**
 * Acts on a helper's key or a guest's code in the address, and takes it out. Says whether a key is being checked.
 * @param {Props["room"]} room @param {(code: string) => void} onCode
 */
function useFragment(room, onCode) {
  const [joining, setJoining] = useState(location.hash.startsWith("#helper="));
  useEffect(() => {
    const read = () => {
      const given = new URLSearchParams(location.hash.slice(1));
      const [key, code] = [given.get("helper"), given.get("prize")];
      history.replaceState(history.state, "", location.pathname + location.search);
      if (key) room.attempt({ type: "assist", key }).then(() => setJoining(false));
      else setJoining(false);
      if (code) onCode(code);
      return code;
    };
    if (read()) closeAtNextScan(room);
    addEventListener("hashchange", read);
  }, []);
  return joining;
}

/** A camera opens a tab for each scan, and an evening's tabs would each hold a socket. @param {Props["room"]} room */
function closeAtNextScan(room) {
  const scans = new BroadcastChannel(`scans ${room.code}`);
  scans.postMessage(null);
  scans.onmessage = () =>
    document.hidden && !document.querySelector(".mc-handover [aria-busy=true]") && close();
}

/** @param {Pick<Props, "room"> & { code: string, onNext(): void }} props */
function ByCode({ room, code, onNext }) {
  const { list, error, code: refusal, refresh } = useHandout(room, `tickets/${encodeURIComponent(code)}`);
  const unknown = refusal === "no_player";
  return [
    list && h(Handover, { room, list, person: list.people[0] }),
    unknown
      ? h("p", { class: "callout bad", role: "alert" }, `${code}: ${error}`)
      : h(Failure, { error, again: refresh }),
    !list && !error && h("p", { role: "status" }, t("handout.loading")),
    button(t("desk.next"), onNext),
  ];
}

/** @param {Pick<Props, "room"> & { game: number, onCode(code: string): void }} props */
function Counter({ room, game, onCode }) {
  const { list, error, refresh } = useHandout(room, `handout?game=${game}`);
  const [chosen, choose] = useState(0);
  const person = list?.people.find(({ player }) => player === chosen);
  if (list && person) return [h(Handover, { room, list, person }), button(t("desk.next"), () => choose(0))];

  const onSubmit = submitting("code", (typed) => onCode(typed.normalize("NFKC").replace(/\D/g, "")));
  const label = t("desk.code");
  return [
    h("p", null, t("desk.how")),
    h(
      "form",
      { class: "entry", onSubmit },
      h("input", {
        name: "code",
        inputMode: "numeric",
        autocomplete: "off",
        required: true,
        "aria-label": label,
        placeholder: label,
      }),
      h("button", { class: "button primary" }, t("desk.lookUp")),
    ),
    h(Failure, { error, again: refresh }),
    list && h(ByName, { list, onChoose: choose }),
  ];
}

/** For a guest with no phone. Until a name is typed, it lists who has yet to come. @param {{ list: Handout, onChoose(player: number): void }} props */
function ByName({ list, onChoose }) {
  const [search, setSearch] = useState("");
  const winners = list.people.filter(({ prizes }) => prizes.length);
  const waiting = winners.filter(({ collected }) => !collected);
  const others = list.people.filter(({ prizes }) => !prizes.length);
  const matches = matcher(search);
  const found = search.trim() ? [...winners, ...others].filter(({ name }) => matches(name)) : waiting;
  const seated = hasTables(list);
  const row = (/** @type {Winnings} */ { player, name, table, prizes, collected }) => {
    const details = [
      seated && t("handout.table", { table }),
      !prizes.length && t("mooncake.noPrizes"),
      collected && t("handout.collected"),
    ];
    const label = h(
      "span",
      null,
      h("bdi", null, name),
      " ",
      h("small", null, details.filter(Boolean).join(" · ")),
    );
    return h(
      "li",
      { key: player },
      button([label, h(Icon, { name: collected ? "check" : "next" })], () => onChoose(player)),
    );
  };
  return [
    h("h2", null, t("desk.progress", { done: winners.length - waiting.length, count: winners.length })),
    searchField(t("desk.byName"), search, setSearch),
    h("ul", { class: "found stack" }, found.slice(0, MOST_FOUND).map(row)),
    found.length > MOST_FOUND &&
      h("p", { class: "muted" }, t("desk.more", { count: found.length - MOST_FOUND })),
    !found.length && search && h("p", null, t("handout.noMatch")),
  ];
}
