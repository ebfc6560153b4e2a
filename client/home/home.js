import { GAMES } from "../manifest.js";
import { api } from "../net/api.js";
import { readCode } from "../net/code.js";
import { recentRooms } from "../net/kept.js";
import { FlatDie } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { LanguagePicker } from "../ui/language.js";
import { h, render, useEffect, useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { enter, roomLink } from "./create.js";

/** @import { OpenTable } from "../protocol.js" */
/** @import { Recent } from "../net/kept.js" */

const REFRESH_MS = 10_000;

/** @param {HTMLElement} app */
export const openHome = (app) => render(h(Home, null), app);

function Home() {
  return h(
    "div",
    { class: "home stack" },
    h(
      "header",
      { class: "row" },
      h("h1", null, h("span", { "aria-hidden": true }, h(FlatDie, { face: 4, red: true })), "Dicehall"),
      h(JoinByCode, null),
    ),
    h(
      "main",
      { class: "columns" },
      Object.values(GAMES).map((game) => h(game.HomePanel, null)),
      h(RecentRooms, null),
      h(OpenTables, null),
    ),
    h("footer", null, h(LanguagePicker, null)),
  );
}

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const code = readCode(typed);
    if (code.length !== 6) return toast(t("home.code_length"));
    // Asking first leaves a typo in its field, to be put right.
    api(`rooms/${code}`).then(
      () => enter(code),
      ({ message }) => toast(message),
    );
  };
  return h(
    "form",
    { class: "entry", onSubmit },
    h("input", {
      "aria-label": t("room.code"),
      placeholder: t("room.code"),
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: false,
      onInput: (event) => setTyped(event.currentTarget.value),
    }),
    h("button", { class: "button" }, t("home.join")),
  );
}

/** A recent party does not say which game it played. @param {string} kind */
function iconOf(kind) {
  const { dice } = GAMES[kind] ?? Object.values(GAMES).find((game) => game.party);
  return { face: dice.faces[0], red: dice.red };
}

/** @param {string} title @param {{code: string, kind: Recent["kind"], detail: import("../ui/preact.js").ComponentChildren}[]} rooms */
function roomList(title, rooms) {
  const links = rooms.map(({ code, kind, detail }) =>
    h(
      "a",
      { class: "button", href: roomLink(code) },
      h("span", { "aria-hidden": true }, h(FlatDie, iconOf(kind))),
      h("span", null, t(`ui.${kind}`), " ", h("small", null, detail)),
      h(Icon, { name: "next" }),
    ),
  );
  return rooms.length ? h("section", { class: "stack rooms" }, h("h2", null, title), links) : null;
}

const RecentRooms = () =>
  roomList(
    t("home.recent"),
    recentRooms().map(({ code, kind, local }) => ({
      code,
      kind,
      detail: local ? t("home.unfinished") : code,
    })),
  );

function OpenTables() {
  const [tables, setTables] = useState(/** @type {OpenTable[]} */ ([]));
  useEffect(() => {
    const refresh = () =>
      document.hidden ||
      api("hall").then(
        (hall) => setTables(hall.tables),
        () => setTables([]),
      );
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return roomList(
    t("home.open_tables"),
    tables.map(({ code, game, host, players, seats }) => ({
      code,
      kind: /** @type {Recent["kind"]} */ (game),
      detail: t.parts("home.open_table", { host: host || code, players, seats }),
    })),
  );
}
