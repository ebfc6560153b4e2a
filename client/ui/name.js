import { Icon } from "./icon.js";
import { h } from "./preact.js";
import { language, t } from "./words.js";

/** @import { Player, View } from "../protocol.js" */

/** @param {View} view @param {number | null | undefined} id */
export const playerOf = (view, id) => [...view.players, ...view.bench].find((player) => player.id === id);

/** @param {View} view @param {number | null | undefined} id */
export const nameOf = (view, id) => playerOf(view, id)?.name ?? "";

/** A name on one line, cut short if need be, but never of the "(2)" that tells two people apart. @param {{name: string}} props */
export function ShortName({ name }) {
  const [, given, number] = name.match(/^(.*?)( \(\d+\))?$/s) ?? [];
  return h("span", { class: "short-name", title: name }, h("bdi", null, given), number);
}

/** A name that cannot reorder the text around it, marked if its player is a bot or absent. @param {{player?: Player}} props */
export function Name({ player }) {
  if (!player) return null;
  const mark = player.bot ? "bot" : player.away ? "away" : player.idle ? "idle" : null;
  const icon = h(Icon, { name: mark === "bot" ? "bot" : "clock" });
  return h(
    "span",
    { class: "name", "data-mark": mark },
    h(ShortName, { name: player.name }),
    mark &&
      h(
        "span",
        { class: "name-mark", role: "img", "aria-label": t(`ui.${mark}`), title: t(`ui.${mark}`) },
        icon,
      ),
  );
}

/** "Ana, Bo and Mei", as plain text. @param {{name: string}[]} players */
export const nameList = (players) => new Intl.ListFormat(language).format(players.map(({ name }) => name));

/** "Ana, Bo and Mei", each in its own <bdi>. @param {string[]} names */
export const listed = (names) =>
  new Intl.ListFormat(language)
    .formatToParts(names)
    .map(({ type, value }) => (type === "element" ? h("bdi", null, value) : value));
