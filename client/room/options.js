import { useRefusal } from "../net/room.js";
import { Select, Toggle } from "../ui/controls.js";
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

  /** @param {keyof Settings} key */
  const setter = (key) =>
    state.host ? (/** @type {unknown} */ value) => change({ [key]: value }) : undefined;
  /** @type {(key: "seats" | "turn_seconds", values: number[], name: (n: number) => string) => any} */
  const select = (key, options, name) =>
    h(Select, { label: t(`room.${key}`), value: settings[key] ?? 0, options, name, onChange: setter(key) });
  /** @param {"fill_bots" | "listed"} key */
  const toggle = (key) =>
    h(Toggle, { label: t(`room.${key}`), checked: settings[key], onChange: setter(key) });
  const seats = Array.from({ length: room.game.mostSeats }, (_, i) => i + 1);
  return h(
    "div",
    null,
    !view.party && select("seats", seats.slice(Math.max(1, view.players.length - 1)), String),
    toggle("fill_bots"),
    select("turn_seconds", TIMERS, (seconds) => (seconds ? t("room.seconds", { seconds }) : t("room.off"))),
    toggle("listed"),
  );
}
