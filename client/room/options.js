import { useRefusal } from "../net/room.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @import { Settings } from "../protocol.js" */

const TIMERS = [0, 10, 20, 30, 60, 120];

/** The settings that every room has. Guests see them, and the host changes them. @param {import("./game.js").Props} props */
export function RoomOptions({ room, state }) {
  const view = state.room;
  // Until the server answers, a second change must build on the first.
  const [sent, setSent] = useState(/** @type {{over: Settings, settings: Settings} | null} */ (null));
  useRefusal(room, () => setSent(null));
  const settings = sent?.over === view.settings ? sent.settings : view.settings;
  const change = (/** @type {object} */ fields) => {
    const next = { ...settings, ...fields };
    setSent({ over: view.settings, settings: next });
    room.send({ type: "configure", settings: next });
  };

  /** @type {(key: "seats" | "turn_seconds", values: number[], name: (n: number) => string) => any} */
  const choice = (key, values, name) => {
    const value = settings[key] ?? 0;
    const onChange = (/** @type {Event} */ event) =>
      change({ [key]: Number(/** @type {HTMLSelectElement} */ (event.target).value) });
    const options = [...new Set([...values, value])]
      .sort((a, b) => a - b)
      .map((n) => h("option", { value: n }, name(n)));
    return h(
      "label",
      { class: "field" },
      t(`room.${key}`),
      state.host ? h("select", { value, onChange }, options) : h("b", null, name(value)),
    );
  };
  /** @type {(key: "fill_bots" | "listed") => any} */
  const toggle = (key) =>
    h(
      "label",
      { class: "field" },
      t(`room.${key}`),
      state.host
        ? h("input", {
            type: "checkbox",
            checked: settings[key],
            onChange: () => change({ [key]: !settings[key] }),
          })
        : h("b", null, t(settings[key] ? "room.on" : "room.off")),
    );
  const seats = Array.from({ length: room.game.mostSeats }, (_, i) => i + 1);
  return h(
    "div",
    { class: "options" },
    !view.party && choice("seats", seats.slice(Math.max(1, view.players.length - 1)), String),
    toggle("fill_bots"),
    choice("turn_seconds", TIMERS, (seconds) => (seconds ? t("room.seconds", { seconds }) : t("room.off"))),
    toggle("listed"),
  );
}
