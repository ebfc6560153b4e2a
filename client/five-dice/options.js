import { FIVE_DICE_MAX_SEATS, LEVELS, MAX_IN_CROWD, MAX_IN_SMALL_ROOM } from "../constants.js";
import { seatsNeeded } from "../room/absent.js";
import { RoomOptions, upTo } from "../room/options.js";
import { Select, Toggle } from "../ui/controls.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { grows, mostSeats } from "./seats.js";
import { chooseWay } from "./ways.js";

/**
 * @import { FiveDiceSettings, Level } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */

const CROWD_SEATS = [25, 50, 100, 300, MAX_IN_CROWD];
const SEATS_WITH_BOTS = 4;

/** The settings behind the lobby's "More". @param {Props} props */
export default function Options({ room, state }) {
  const { change } = room.draft;
  const settings = /** @type {FiveDiceSettings} */ (room.draft.settings);
  const { pace, same_dice, stand_ins, fill_bots, hints } = settings;
  const crowd = settings.seats > MAX_IN_SMALL_ROOM;
  /** @type {(label: string, about: string, checked: boolean, onChange: (on: boolean) => void) => any} */
  const toggle = (label, about, checked, onChange) =>
    h(Toggle, { label, about, checked, onChange: state.host ? onChange : undefined });
  // Nobody who asks for computers at a table that grows wants eleven of them.
  const fill = (/** @type {boolean} */ on) =>
    change({
      fill_bots: on,
      ...(grows(settings) && { seats: Math.max(SEATS_WITH_BOTS, seatsNeeded(state.room)) }),
    });
  return h(
    RoomOptions,
    {
      room,
      state,
      seats: crowd ? CROWD_SEATS : upTo(mostSeats(pace)),
      bots: (!crowd || fill_bots) && [
        toggle(t("room.fill_bots"), "", fill_bots, fill),
        h(Levels, { room, state }),
      ],
      timer: stand_ins && t(pace === "together" ? "pace.roundTimer" : "room.turn_seconds"),
    },
    pace !== "turns" &&
      toggle(t("pace.sameDice"), t("pace.about_sameDice"), same_dice, (same_dice) => change({ same_dice })),
    (!crowd || !stand_ins) &&
      toggle(t("pace.leisure"), t("pace.about_leisure"), !stand_ins, (wait) => change({ stand_ins: !wait })),
    !same_dice &&
      toggle(t("five_dice.hints"), t("five_dice.about_hints"), hints, (hints) => change({ hints })),
    state.host &&
      toggle(t("pace.crowd"), t("pace.about_crowd"), crowd, (on) =>
        chooseWay({ room, state }, on ? "crowd" : "together"),
      ),
  );
}

/** How well the computer in each free seat plays. @param {Props} props */
function Levels({ room, state }) {
  const settings = /** @type {FiveDiceSettings} */ (room.draft.settings);
  const length = Math.min(settings.seats, FIVE_DICE_MAX_SEATS); // any further bots are easy
  const levels = Array.from({ length }, (_, seat) => settings.levels[seat] ?? "easy");
  return levels.map((level, seat) => {
    if (!settings.fill_bots || seat < state.room.players.length) return null;
    const choose = (/** @type {Level} */ chosen) =>
      room.draft.change({ levels: levels.map((old, at) => (at === seat ? chosen : old)) });
    return h(Select, {
      label: t("five_dice.botAt", { seat: seat + 1 }),
      about: t(`five_dice.about_${level}`),
      value: level,
      options: LEVELS,
      name: (/** @type {Level} */ option) => t(`five_dice.${option}`),
      onChange: state.host ? choose : undefined,
    });
  });
}
