import { Select, Toggle } from "../ui/controls.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { seatsNeeded } from "./absent.js";

/** @import { Settings } from "../protocol.js" */
/** @import { ComponentChildren } from "../ui/preact.js" */

const TIMERS = [0, 10, 20, 30, 60, 120];

/** 1, 2, and so on. @param {number} most */
export const upTo = (most) => Array.from({ length: most }, (_, i) => i + 1);

/**
 * The settings that every room has, before any children. Guests see them, and the host changes them.
 * @param {import("./game.js").Props & {seats?: number[], bots?: ComponentChildren, timer?: string | false, children?: ComponentChildren}} props
 *   A game may offer other numbers of `seats` or none, have its own controls for `bots`, and rename or leave out the `timer`.
 */
export function RoomOptions({
  room,
  state,
  seats = upTo(room.game.maxSeats),
  bots,
  timer = t("room.turn_seconds"),
  children,
}) {
  const view = state.room;
  const { settings, change } = room.draft;

  /** @param {keyof Settings} key */
  const setter = (key) =>
    state.host ? (/** @type {unknown} */ value) => change({ [key]: value }) : undefined;
  /** @type {(key: "seats" | "turn_seconds", label: string, values: number[], name: (n: number) => string) => any} */
  const select = (key, label, options, name) =>
    h(Select, { label, value: settings[key] ?? 0, options, name, onChange: setter(key) });
  /** @param {"fill_bots" | "listed"} key */
  const toggle = (key) =>
    h(Toggle, { label: t(`room.${key}`), checked: settings[key], onChange: setter(key) });
  const enough = seats.filter((count) => count >= Math.max(2, seatsNeeded(view)));
  return h(
    "div",
    null,
    !view.party && seats.length > 0 && select("seats", t("room.seats"), enough, String),
    bots ?? toggle("fill_bots"),
    timer &&
      select("turn_seconds", timer, TIMERS, (seconds) =>
        seconds ? t("room.seconds", { seconds }) : t("ui.off"),
      ),
    h(Toggle, {
      label: t("room.keep"),
      about: t("room.keep_about"),
      checked: settings.keep,
      onChange: setter("keep"),
    }),
    children,
    state.host && toggle("listed"),
  );
}
