import { button } from "../ui/button.js";
import { Select, Toggle } from "../ui/controls.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @import { Settings } from "../protocol.js" */

const TIMERS = [0, 10, 20, 30, 60, 120];

/** The settings that every room has. Guests see them, and the host changes them. @param {import("./game.js").Props} props */
export function RoomOptions({ room, state }) {
  const view = state.room;
  const { settings, change } = room.draft;

  /** @param {keyof Settings} key */
  const setter = (key) =>
    state.host ? (/** @type {unknown} */ value) => change({ [key]: value }) : undefined;
  /** @type {(key: "seats" | "turn_seconds", values: number[], name: (n: number) => string) => any} */
  const select = (key, options, name) =>
    h(Select, { label: t(`room.${key}`), value: settings[key] ?? 0, options, name, onChange: setter(key) });
  /** @param {"fill_bots" | "listed"} key */
  const toggle = (key) =>
    h(Toggle, { label: t(`room.${key}`), checked: settings[key], onChange: setter(key) });
  const seats = Array.from({ length: room.game.maxSeats }, (_, i) => i + 1);
  return h(
    "div",
    null,
    !view.party && select("seats", seats.slice(Math.max(1, view.players.length - 1)), String),
    toggle("fill_bots"),
    select("turn_seconds", TIMERS, (seconds) => (seconds ? t("room.seconds", { seconds }) : t("ui.off"))),
    toggle("listed"),
  );
}

/** Why the host's changes were refused, if they were. @param {Pick<import("./game.js").Props, "room">} props */
export function Unsaved({ room }) {
  const { problem, discard } = room.draft;
  return (
    problem &&
    h(
      "div",
      { class: "callout bad", role: "alert" },
      h("p", null, t("room.unsaved", { reason: problem })),
      button(t("room.discard"), discard),
    )
  );
}
