import "./home.css";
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

/** @typedef {import("../ui/preact.js").ComponentType<{}>[]} Panels One for each game. */

/** @param {HTMLElement} app @param {Panels} panels */
export const openHome = (app, panels) => render(h(Home, { panels }), app);

/** @param {{panels: Panels}} props */
function Home({ panels }) {
  return h(
    "div",
    { class: "home stack" },
    h(
      "header",
      { class: "row" },
      h("h1", null, h("span", { "aria-hidden": true }, h(FlatDie, { face: 4, red: true })), "Dicehall"),
      h(JoinByCode, null),
      h(ReadingOptions, null),
    ),
    h(
      "main",
      { class: "stack" },
      h(OwnRooms, null),
      h(
        "div",
        { class: "columns games" },
        panels.map((Panel) => h(Panel, null)),
      ),
      h(OpenTables, null),
    ),
    h(Install, null),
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
