import { api } from "../net/api.js";
import { readCode } from "../net/code.js";
import { recentRooms } from "../net/kept.js";
import { Die, FlatDie } from "../ui/die.js";
import { Icon } from "../ui/icon.js";
import { LanguagePicker } from "../ui/language.js";
import { h, render, useEffect, useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { createRoom, enter, roomLink } from "./create.js";
import { FiveDiceCard } from "./five-dice.js";

/** @import { OpenTable } from "../protocol.js" */
/** @import { Recent } from "../net/kept.js" */

const REFRESH_MS = 10_000;

/** @param {HTMLElement} app */
export const openHome = (app) => render(h(Home, null), app);

function Home() {
  return h(
    "div",
    { class: "home" },
    h(
      "header",
      null,
      h("h1", null, h("span", { "aria-hidden": true }, h(FlatDie, { face: 4, red: true })), "Dicehall"),
      h(JoinByCode, null),
    ),
    h("main", null, h(FiveDiceCard, null), h(MooncakeCard, null), h(RecentRooms, null), h(OpenTables, null)),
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
      "aria-label": t("home.code"),
      placeholder: t("home.code"),
      autocapitalize: "characters",
      autocomplete: "off",
      spellcheck: false,
      onInput: (event) => setTyped(event.currentTarget.value),
    }),
    h("button", { class: "button" }, t("home.join")),
  );
}

function MooncakeCard() {
  const party = () => createRoom({ game: "mooncake", seats: 1000, table_size: 10 });
  return h(
    "section",
    { class: "game night" },
    h(
      "div",
      { class: "scene", "aria-hidden": true },
      h(
        "div",
        { class: "bowl" },
        [4, 1, 4, 4, 4, 1].map((face) => h(Die, { face, red: true, spin: 1, duration: 1300 })),
      ),
    ),
    h("h2", null, t("ui.mooncake")),
    h("p", null, t("home.mooncake_text")),
    h(
      "button",
      { class: "button primary", onClick: () => createRoom({ game: "mooncake", seats: 6 }) },
      h("span", null, t("home.bowl"), " ", h("small", null, t("home.bowl_text"))),
    ),
    h(
      "button",
      { class: "button", onClick: party },
      h("span", null, t("home.party"), " ", h("small", null, t("home.party_text"))),
    ),
  );
}

/** @param {string} title @param {{code: string, kind: Recent["kind"], detail: import("../ui/preact.js").ComponentChildren}[]} rooms */
function roomList(title, rooms) {
  const links = rooms.map(({ code, kind, detail }) =>
    h(
      "a",
      { class: "button", href: roomLink(code) },
      h(
        "span",
        { "aria-hidden": true },
        h(FlatDie, kind === "five_dice" ? { face: 5 } : { face: 4, red: true }),
      ),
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
