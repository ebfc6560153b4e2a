import { Toggle } from "../ui/controls.js";
import { nameList } from "../ui/name.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { peopleOf } from "./game.js";

/** @import { View } from "../protocol.js" */

const MOST_NAMED = 24;

/** Whether the room waits for whoever is absent, so that they must be called back. @param {View} view */
export const waits = ({ settings }) => "stand_ins" in settings && !settings.stand_ins && !settings.local;

/** A standing room does so by itself, unless it waits for people. @param {View} view */
const leavesOutAbsent = (view) => view.settings.keep && !waits(view);

/** Those in the lobby who need a seat. @param {View} view */
export const toPlay = (view) => view.players.filter(({ away }) => !away || !leavesOutAbsent(view));

/** The fewest seats that the room can be set to. Its members may outnumber them already. @param {View} view */
export const seatsNeeded = ({ players, settings }) =>
  Math.min(players.filter(({ away }) => !away || !settings.keep).length, settings.seats);

/** A standing room opens on last week's result, which does not show who has come. @param {import("./game.js").Props} props */
export function WhoIsHere({ state: { room: view } }) {
  const here = peopleOf(view).filter(({ away }) => !away);
  if (!leavesOutAbsent(view) || !here.length || here.length > MOST_NAMED) return null;
  return h("p", { class: "muted season-next" }, t("season.next", { names: nameList(here) }));
}

/**
 * Whom to leave out of the next game, and the switch that changes it. Before a room's first game, someone
 * who is away is probably just in another app, so they are dealt in, as they are in a room that waits.
 * @param {import("./game.js").Props["state"]} state
 */
export function useSitOut({ room: view }) {
  const [choice, choose] = useState(/** @type {boolean | null} */ (null));
  const absent = leavesOutAbsent(view) ? [] : peopleOf(view).filter(({ away }) => away);
  const checked = choice ?? (view.games > 0 && !waits(view));
  const label = t("room.leave_out", { names: nameList(absent) });
  return {
    sit_out: checked ? absent.map(({ id }) => id) : [],
    toggle:
      absent.length > 0 && h("div", { class: "sit-out" }, h(Toggle, { label, checked, onChange: choose })),
  };
}
