import { Toggle } from "../ui/controls.js";
import { nameList } from "../ui/name.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { peopleOf } from "./game.js";

/**
 * Whom to leave out of the next game, and the switch that changes it. Before a room's first game, someone
 * who is away is probably just in another app, so they are dealt in.
 * @param {import("./game.js").Props["state"]} state
 */
export function useSitOut({ room: view }) {
  const [choice, choose] = useState(/** @type {boolean | null} */ (null));
  const absent = peopleOf(view).filter(({ away }) => away);
  const checked = choice ?? view.games > 0;
  const label = t("room.leave_out", { names: nameList(absent) });
  return {
    sit_out: checked ? absent.map(({ id }) => id) : [],
    toggle:
      absent.length > 0 && h("div", { class: "sit-out" }, h(Toggle, { label, checked, onChange: choose })),
  };
}
