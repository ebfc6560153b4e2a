// The home page's lists of rooms: this browser's own, and those open to anybody.

import { MAX_ROOMS_ASKED } from "../constants.js";
import { GAMES } from "../manifest.js";
import { api } from "../net/api.js";
import { isOver, kept, recentRooms, saveRooms } from "../net/kept.js";
import { button } from "../ui/button.js";
import { FlatDie } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { nameList } from "../ui/name.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { roomLink } from "./create.js";

/** @import { OpenTable, RoomStatus, RoomStatuses } from "../protocol.js" */
/** @import { Recent } from "../net/kept.js" */
/** @import { ComponentChildren } from "../ui/preact.js" */

const OPEN_TABLES_MS = 10_000;
const OWN_ROOMS_MS = 30_000;
const SHOWN_AT_FIRST = 2;

/** Call it now, every so often, and whenever the page comes back into sight. @param {() => unknown} refresh @param {number} ms */
function useRefresh(refresh, ms) {
  useEffect(() => {
    const ifSeen = () => document.hidden || refresh();
    ifSeen();
    const timer = setInterval(ifSeen, ms);
    document.addEventListener("visibilitychange", ifSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ifSeen);
    };
  }, []);
}

/** A recent party does not say which game it played. @param {string} kind */
function iconOf(kind) {
  const { dice } = GAMES[kind] ?? Object.values(GAMES).find((game) => game.party);
  return { face: dice.faces[0], red: dice.red };
}

/** @param {string} code @param {Recent["kind"]} kind @param {ComponentChildren} detail */
const link = (code, kind, detail, { news = "", urgent = false } = {}) =>
  h(
    "a",
    { key: code, class: urgent ? "button primary" : "button", href: roomLink(code) },
    h("span", { "aria-hidden": true }, h(FlatDie, iconOf(kind))),
    h("span", null, t(`ui.${kind}`), news && ` · ${news}`, " ", h("small", null, detail)),
    h(Icon, { name: "next" }),
  );

/** Ask about the listed rooms, and bring the list up to date. */
async function readStatuses() {
  const asked = recentRooms().flatMap(({ code }) => {
    const { token } = kept(code);
    return token ? [{ code, token }] : [];
  });
  /** @type {RoomStatuses[]} */
  const replies = [];
  while (asked.length)
    replies.push(await api("statuses", { body: { rooms: asked.splice(0, MAX_ROOMS_ASKED) } }));
  const gone = replies.flatMap((reply) => reply.gone);
  const statuses = new Map(replies.flatMap(({ rooms }) => rooms.map((status) => [status.code, status])));
  saveRooms(
    recentRooms().flatMap((room) => {
      const status = statuses.get(room.code);
      if (gone.includes(room.code) || (room.local && status?.phase === "finished")) return [];
      return [status ? { ...room, over: isOver(status) } : room];
    }),
  );
  return statuses;
}

/** @param {RoomStatus} status */
const newsOf = ({ phase, keep, your_turn }) =>
  your_turn ? t("room.your_turn") : t(keep && phase !== "playing" ? "home.standing" : `home.in_${phase}`);

/** A newcomer has none, and is told what Dicehall is for instead. */
export function OwnRooms() {
  const [statuses, setStatuses] = useState(/** @type {Map<string, RoomStatus>} */ (new Map()));
  const [all, showAll] = useState(false);
  // With no answer, the list is shown as it was.
  useRefresh(() => readStatuses().then(setStatuses, () => {}), OWN_ROOMS_MS);
  const isUrgent = (/** @type {Recent} */ { code, local }) => !local && !!statuses.get(code)?.your_turn;
  const inPlay = (/** @type {Recent} */ { code }) => statuses.get(code)?.phase === "playing";
  const rank = (/** @type {Recent} */ room) => (isUrgent(room) ? 0 : room.over ? 3 : inPlay(room) ? 1 : 2);
  const rooms = [...recentRooms()].sort((a, b) => rank(a) - rank(b));
  if (!rooms.length) return h("p", { class: "welcome" }, t("home.welcome"));
  const shown = all ? rooms : rooms.filter((room, place) => place < SHOWN_AT_FIRST || isUrgent(room));
  return h(
    "section",
    { class: "stack rooms" },
    h(
      "header",
      { class: "row" },
      h("h2", null, t("home.recent")),
      shown.length < rooms.length &&
        button(t("home.all_rooms", { count: rooms.length }), () => showAll(true), { kind: "small" }),
    ),
    h(
      "div",
      { class: "columns" },
      shown.map((room) => {
        const { code, kind, local } = room;
        if (local) return link(code, kind, t("home.unfinished"));
        const status = statuses.get(code);
        const others = status?.others.map((name) => ({ name })) ?? [];
        const detail = [code, others.length ? [" · ", h("bdi", null, nameList(others, "narrow"))] : null];
        return link(code, kind, detail, { news: status && newsOf(status), urgent: isUrgent(room) });
      }),
    ),
  );
}

export function OpenTables() {
  const [tables, setTables] = useState(/** @type {OpenTable[]} */ ([]));
  const refresh = () =>
    api("hall").then(
      (hall) => setTables(hall.tables),
      () => setTables([]),
    );
  useRefresh(refresh, OPEN_TABLES_MS);
  const links = tables.map(({ code, game, host, players, seats }) =>
    link(
      code,
      /** @type {Recent["kind"]} */ (game),
      t.parts("home.open_table", { host: host || code, players, seats }),
    ),
  );
  return links.length
    ? h(
        "section",
        { class: "stack rooms" },
        h("h2", null, t("home.open_tables")),
        h("div", { class: "columns" }, links),
      )
    : null;
}
