import { GAMES } from "../manifest.js";
import { api } from "../net/api.js";
import { readCode } from "../net/code.js";
import { FlatDie } from "../ui/die.js";
import { h, render, useState } from "../ui/preact.js";
import { ReadingOptions } from "../ui/reading.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { enter } from "./create.js";
import { Install } from "./install.js";
import { OpenTables, OwnRooms } from "./rooms.js";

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
      h(OwnRooms, null),
      Object.values(GAMES).map((game) => h(game.HomePanel, null)),
      h(OpenTables, null),
    ),
    h("footer", { class: "row" }, h(ReadingOptions, null), h(Install, null)),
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
