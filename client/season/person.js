import { hueAt, ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";

/** @import { Season, SeasonPlayer } from "../protocol.js" */
/** @typedef {{season: Season, own: number[], unit?: string}} Props `own` are this device's members. */

/** A person's colour, which does not change with their place in the table. @param {Season} season @param {SeasonPlayer} player */
export const hueIn = ({ players }, { member }) =>
  hueAt(players.filter((other) => other.member < member).length);

/** @param {SeasonPlayer} player */
export const initial = ({ name }) => [...name][0];

/** A name, with the mark that stands for it in the charts. @param {{season: Season, player: SeasonPlayer}} props */
export function Person({ season, player }) {
  return h(
    "span",
    { class: "season-person" },
    h(
      "span",
      { class: "avatar", "aria-hidden": true, style: { "--hue": hueIn(season, player) } },
      initial(player),
    ),
    h(ShortName, { name: player.name }),
  );
}
