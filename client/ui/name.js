import { Icon } from "./icon.js";
import { h } from "./preact.js";
import { t } from "./text.js";

/** @import { Player, View } from "../protocol.js" */

/** @param {View} view @param {number | null | undefined} id */
export const playerOf = (view, id) => [...view.players, ...view.bench].find((player) => player.id === id);

/** @param {View} view @param {number | null | undefined} id */
export const nameOf = (view, id) => playerOf(view, id)?.name ?? "";

/** A name that cannot reorder the text around it, marked if its player is a bot or absent. @param {{player?: Player}} props */
export function Name({ player }) {
  if (!player) return null;
  const mark = player.bot ? "bot" : player.away ? "away" : player.idle ? "idle" : null;
  const icon = h(Icon, { name: mark === "bot" ? "bot" : "clock" });
  return h(
    "span",
    { class: "name", "data-mark": mark },
    h("bdi", null, player.name),
    mark && h("span", { class: "name-mark", role: "img", "aria-label": t(mark), title: t(mark) }, icon),
  );
}
