import { MAX_IN_CROWD, MAX_IN_SMALL_ROOM } from "../constants.js";
import { seatsNeeded } from "../room/absent.js";
import { Ways } from "../room/ways.js";
import { Icon } from "../ui/icon.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { grows, mostSeats } from "./seats.js";

/**
 * @import { FiveDiceSettings } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @typedef {FiveDiceSettings["pace"] | "crowd"} Way A crowd plays together, with more seats than a small room.
 */

/** @type {Record<Way, Parameters<typeof Icon>[0]>} */
const ICONS = {
  together: { name: "people" },
  turns: { path: "M4 11a8 8 0 0114-4l2 2M20 4v5h-5M20 13a8 8 0 01-14 4l-2-2M4 20v-5h5" },
  own: { name: "clock" },
  crowd: { name: "screen" },
};

/** Change all the settings that go with a way to play. @param {Props} props @param {Way} way */
export function chooseWay({ room: { draft }, state }, way) {
  const settings = /** @type {FiveDiceSettings} */ (draft.settings);
  if (way === "crowd")
    return draft.change({
      pace: "together",
      seats: MAX_IN_CROWD,
      fill_bots: false,
      turn_seconds: null,
      stand_ins: true,
    });
  const fromCrowd = settings.seats > MAX_IN_SMALL_ROOM;
  const most = mostSeats(way);
  const seats = fromCrowd || grows(settings) ? most : Math.min(settings.seats, most);
  draft.change({
    pace: way,
    // Own pace brings its waiting and takes it away again. A host's own choice to wait stays.
    stand_ins: way !== "own" && (settings.stand_ins || settings.pace === "own"),
    seats: Math.max(seatsNeeded(state.room), seats),
    ...(fromCrowd && { turn_seconds: 0 }),
    ...(way === "turns" && { same_dice: false }),
  });
}

/** How the game will be played. A crowd is chosen behind "More". @param {Props} props */
export function Overview({ room, state }) {
  const { pace, seats, same_dice, hints, keep, turn_seconds, stand_ins } = /** @type {FiveDiceSettings} */ (
    room.draft.settings
  );
  const crowd = seats > MAX_IN_SMALL_ROOM;
  const chosen = crowd && pace === "together" ? "crowd" : pace;
  // So that the start need not wait for it.
  useEffect(() => void (pace !== "turns" && import("./side-by-side/table.js").catch(reportError)), [pace]);
  const ways = /** @type {Way[]} */ (Object.keys(ICONS))
    .filter((way) => way !== "crowd" || way === chosen)
    .map((way) => [way, { icon: ICONS[way], name: t(`pace.${way}`), about: t(`pace.about_${way}`) }]);
  const timer = t(pace === "together" ? "pace.roundTimer" : "room.turn_seconds");
  return [
    h(Ways, {
      ways: Object.fromEntries(ways),
      chosen,
      notes: [
        same_dice && t("pace.sameDice"),
        !!turn_seconds && `${timer} ${t("room.seconds", { seconds: turn_seconds })}`,
        !stand_ins && pace !== "own" && t("pace.leisure"),
        hints && t("pace.hints"),
        keep && t("pace.kept"),
      ],
      onChange: state.host ? (way) => chooseWay({ room, state }, way) : undefined,
    }),
    crowd &&
      state.host &&
      h(
        "a",
        { class: "button", href: `r/${room.code}/screen${location.search}`, target: "_blank" },
        h(Icon, { name: "screen" }),
        t("pace.openScreen"),
      ),
  ];
}
