import { Icon } from "./icon.js";
import { h } from "./preact.js";
import { language, t } from "./words.js";

/** @import { Player, View } from "../protocol.js" */

/** @param {View} view @param {number | null | undefined} id */
export const playerOf = (view, id) =>
  view.players.find((player) => player.id === id) ?? view.bench.find((player) => player.id === id);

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

/** Chinese gets a space on each side of its "and", since a name may be in Latin letters. @param {string[]} names @param {Intl.ListFormatStyle} [style] */
const listParts = (names, style) =>
  new Intl.ListFormat(language, { style })
    .formatToParts(names)
    .map(({ type, value }) => ({ type, value: type === "literal" ? value.replace("和", " 和 ") : value }));

/** "Ana, Bo and Mei", as plain text. @param {readonly {name: string}[]} players @param {Intl.ListFormatStyle} [style] */
export function nameList(players, style) {
  const names = players.map(({ name }) => name);
  return listParts(names, style)
    .map(({ value }) => value)
    .join("");
}

/** "Ana, Bo and Mei", each in its own <bdi>. @param {string[]} names */
export const listed = (names) =>
  listParts(names).map(({ type, value }) => (type === "element" ? h("bdi", null, value) : value));
