import { MOONCAKE_MAX_SLOT_MINUTES } from "../constants.js";
import { button } from "../ui/button.js";
import { Countdown, useSecondsLeft } from "../ui/countdown.js";
import { Icon } from "../ui/icon.js";
import { h } from "../ui/preact.js";
import { language, t } from "../ui/words.js";
import { viewOf } from "./view.js";
import "./clock.css";

/** @import { Props } from "../room/game.js" */

const MINUTE = 60_000;
const CHANGES = [-5, -1, 1, 5]; // minutes

const timeOfDay = new Intl.DateTimeFormat(language, { timeStyle: "short" }).format;

/**
 * The time left in the party's slot, if it has one, and when it will end at the pace so far. It is sized in
 * em. The forecast comes with the overview, so the page must be watching that.
 * @param {Props} props
 */
export function PartyClock({ room, state }) {
  const { phase, party } = viewOf(state);
  const { ends_at: until = Infinity, paused_at: paused = null } = party.slot ?? {};
  const clock = { now: () => paused ?? room.now() };
  const over = useSecondsLeft(clock, until) === 0;
  if (phase !== "playing") return null;

  const forecast = state.overview?.forecast;
  const end = Math.max(forecast ?? 0, clock.now());
  const late = Math.ceil((end - until) / MINUTE);
  const time = timeOfDay(end + room.now() - clock.now());
  return h(
    "div",
    { class: late > 0 ? "party-clock late" : "party-clock" },
    party.slot &&
      h(
        "p",
        { class: "left" },
        h(Icon, { name: "clock" }),
        h(Countdown, { key: paused, room: clock, until }),
        h("small", null, t(over ? "clock.up" : "clock.left")),
      ),
    forecast && h("p", { class: "forecast" }, t(late > 0 ? "clock.endsLate" : "clock.ends", { time, late })),
  );
}

/** A host adds or cuts time. @param {Props} props */
export function ClockButtons({ room, state }) {
  const { slot } = viewOf(state).party;
  if (!slot) return null;
  const change = (/** @type {number} */ by) => {
    const minutes = slot.minutes + by;
    const label = t("clock.minutes", { change: by < 0 ? `−${-by}` : `+${by}` });
    return button(label, () => room.send({ type: "retime", minutes }), {
      kind: "small",
      disabled: minutes < 1 || minutes > MOONCAKE_MAX_SLOT_MINUTES,
    });
  };
  return h(
    "div",
    { class: "party-retime row", role: "group", "aria-label": t("clock.change") },
    CHANGES.map(change),
  );
}
