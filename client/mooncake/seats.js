/**
 * @import { Bowl, View } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 */
import { ownPlayers } from "../room/game.js";
import { Avatar } from "../ui/avatar.js";
import { Icon } from "../ui/icon.js";
import { Name, nameOf, playerOf } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { hasRealBowl } from "./real-dice/roles.js";
import { ThrowDice } from "./throw-dice.js";

/** Whose each turn is, to the end of the next lap if one is certain. @param {Bowl} table */
export function upcoming(table) {
  const another = table.stage === "play" && (table.contest === "prizes" || table.lap < table.laps);
  return another ? [...table.queue, ...table.order, ...table.waiting] : table.queue;
}

/** Everyone at the table, from the player at turn onwards. @param {Pick<Props, "state"> & { table: Bowl }} props */
export function Seats({ state, table }) {
  const coming = upcoming(table);
  const own = ownPlayers(state).map(({ id }) => id);
  const seats = [...new Set([...coming, ...table.order, ...table.waiting])].map((id) => {
    const place = /** @type {const} */ (["now", "next"])[coming.indexOf(id)];
    const mark = table.showdown[id];
    const details = [
      place && t(`mooncake.${place}`),
      own.includes(id) && t("mooncake.you"),
      status(state.room, table, id),
    ];
    const count = (table.won[id]?.length ?? 0) + Number(table.holder === id);
    return h(
      "li",
      { key: id, class: place, "aria-current": place === "now" },
      h(Avatar, {
        player: playerOf(state.room, id),
        seat: true,
        absent: hasRealBowl(state.room, table) ? false : undefined,
      }),
      h(
        "p",
        null,
        h("small", null, details.filter(Boolean).join(" · ")),
        table.holder === id && h(Icon, { name: "crown" }),
        h("bdi", null, nameOf(state.room, id)),
      ),
      mark?.rank
        ? h(ThrowDice, { dice: mark.dice })
        : count > 0 && h("span", { class: "haul" }, t("mooncake.prizes", { count })),
    );
  });
  return h("ol", { class: "mc-seats", tabIndex: 0, "aria-label": t("mooncake.players") }, seats);
}

/** The best throws of a heat or final, with the winning places picked out. @param {{ view: View, table: Bowl }} props */
export function Places({ view, table }) {
  // A bot never goes on from a heat ahead of a person.
  const bot = (/** @type {number} */ id) => Number(table.contest === "heat" && !!playerOf(view, id)?.bot);
  const strength = (/** @type {number} */ id) => table.best[id]?.strength ?? 0;
  const ranked = [...table.order].sort((a, b) => bot(a) - bot(b) || strength(b) - strength(a));
  const rows = ranked.map((id) => {
    const mark = table.best[id];
    const place = 1 + ranked.findIndex((other) => bot(other) === bot(id) && strength(other) === strength(id));
    const placed = mark && (table.stage === "play" ? place <= table.places : table.through.includes(id));
    return h(
      "li",
      { key: id, class: placed ? "placed" : "" },
      h("b", null, mark ? place : ""),
      h(Avatar, { player: playerOf(view, id) }),
      h(Name, { player: playerOf(view, id) }),
      mark && h(ThrowDice, { dice: mark.dice }),
    );
  });
  return h("ol", { class: "mc-places", tabIndex: 0, "aria-label": t("mooncake.places") }, rows);
}

/** @param {View} view @param {Bowl} table @param {number} id */
function status(view, table, id) {
  const player = playerOf(view, id);
  if (table.waiting.includes(id)) return t("mooncake.waiting");
  if (table.contest === "heat" && table.through.includes(id)) return t("mooncake.through");
  // At a real bowl it makes no difference who has a device, or whose is asleep.
  if (!player?.bot && hasRealBowl(view, table)) return player?.captain && t("room.tag_captain");
  if (player?.hosted) return t("mooncake.hosted");
  return player?.bot
    ? t("mooncake.bot")
    : player?.away
      ? t("mooncake.away")
      : player?.idle && t("mooncake.idle");
}
