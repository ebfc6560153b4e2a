import { Choice } from "../ui/controls.js";
import { Icon } from "../ui/icon.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @typedef {{icon: Parameters<typeof Icon>[0], name: string, about: string}} Way */

/**
 * A game's few named ways to play. With no `onChange` it only tells which was chosen.
 * @param {{ways: Record<string, Way>, chosen: string, notes?: (string | false)[], onChange?: (way: any) => void}} props
 *   `notes` are whatever else a player should know beforehand, in a word or two each.
 */
export function Ways({ ways, chosen, notes = [], onChange }) {
  const { about } = ways[chosen];
  const name = (/** @type {string} */ way) => [h(Icon, ways[way].icon), h("span", null, ways[way].name)];
  const remarks = notes.filter(Boolean).map((note) => h("li", null, note));
  return h(
    "section",
    { class: "lobby-ways stack" },
    onChange
      ? h(Choice, { label: t("room.ways"), about, value: chosen, options: Object.keys(ways), name, onChange })
      : [h("h3", { class: "row" }, name(chosen)), h("p", { class: "muted" }, about)],
    remarks.length > 0 && h("ul", { class: "row" }, remarks),
  );
}
