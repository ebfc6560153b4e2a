import { Avatar } from "../ui/avatar.js";
import { Icon } from "../ui/icon.js";
import { ShortName } from "../ui/name.js";
import { Masthead } from "../ui/picture.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { toPlay } from "./absent.js";
import { inOrder, isCrowd, isOwn, kindOf } from "./game.js";
import { tagsOf, usePersonDialog } from "./person.js";

/**
 * @import { Player, View } from "../protocol.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 * @import { Props } from "./game.js"
 */

const MOST_IN_RING = 10; // more than fit round the table on a phone sit in rows
const FEWEST_PLACES = 4; // at a table that grows
const MOST_DRAWN = 60; // the People dialog can search the rest

/** A guest in a crowd is told only of their own seats, and this number. @param {View} view */
export const headCount = (view) =>
  view.party?.people ?? (view.board && isCrowd(view) ? view.board.players : toPlay(view).length);

/**
 * The room's title, and the game's table with everyone round it in the order of play, the children on it
 * and a `note` under it.
 * @param {Props & {note: ComponentChildren, children?: ComponentChildren}} props
 */
export function LobbyTable({ room, state, note, children }) {
  const view = state.room;
  const { seats, fill_bots } = view.settings;
  const { Centrepiece, Ornaments } = room.game;
  const { opener, dialog } = usePersonDialog({ room, state });
  const people = headCount(view);
  const known = inOrder(view.players).slice(0, MOST_DRAWN);
  const strangers = isCrowd(view) ? strangersAmong(known, Math.min(people, MOST_IN_RING)) : [];
  const grows = isCrowd(view) || room.game.grows?.(view.settings);
  const taken = known.length + strangers.length;
  const wanted = grows ? Math.max(1, FEWEST_PLACES - taken) : seats;
  const free = Math.max(0, Math.min(wanted, seats - people, MOST_IN_RING - taken));
  const places = [
    ...known.map((player) => h(Seat, { state, player, onClick: opener(player) })),
    ...strangers.map((id) => h(Avatar, { player: { id } })),
    ...Array.from({ length: free }, () =>
      h("span", { class: "lobby-free" }, h(Icon, fill_bots && !grows ? { name: "bot" } : { name: "person" })),
    ),
  ];
  /** @param {number} at */
  const spot = (at) => {
    const angle = (2 * Math.PI * at) / places.length;
    return { "--x": Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
  };
  const table = h(
    "div",
    {
      class: places.length > MOST_IN_RING ? "lobby-table rows" : "lobby-table ring",
      style: { "--places": places.length },
    },
    h(
      "div",
      { class: "lobby-top" },
      h("div", { "aria-hidden": true }, Centrepiece && h(Centrepiece, null)),
      children,
    ),
    h(
      "ol",
      { "aria-label": t("room.people") },
      places.map((place, at) =>
        h("li", { key: known[at]?.id ?? -at, style: spot(at), "aria-hidden": !known[at] }, place),
      ),
    ),
  );
  const title = h("h2", null, h(Masthead, { view, usual: t(`ui.${kindOf(view)}`) }));
  return [
    Ornaments && h("div", { class: "lobby-ornaments" }, h(Ornaments, null)),
    h("div", { class: "lobby-people" }, title, table, note),
    dialog,
  ];
}

/** The ids of a crowd's first guests, whose pictures fill the table up to `count`. @param {Player[]} known @param {number} count */
const strangersAmong = (known, count) =>
  Array.from({ length: count }, (_, at) => at + 1)
    .filter((id) => known.every((player) => player.id !== id))
    .slice(0, Math.max(0, count - known.length));

/** @param {Pick<Props, "state"> & {player: Player, onClick?: () => void}} props */
function Seat({ state, player, onClick }) {
  const { name, ready, host, hosted } = player;
  const tags = [tagsOf(state, player), ready && t("room.tag_ready")].filter(Boolean).join(" · ");
  const [first, rest] = name.split(/ (.*)/s);
  const badge = ready ? "check" : host && "crown";
  return [
    h(
      onClick ? "button" : "div",
      {
        class: isOwn(state, player) ? "lobby-seat own" : hosted ? "lobby-seat hosted" : "lobby-seat",
        title: [name, tags].filter(Boolean).join(" · "),
        ...(onClick && { onClick, "aria-label": t("room.manage", { name }) }),
      },
      h(Avatar, { player, seat: true }),
      badge && h("i", { class: badge }, h(Icon, { name: badge })),
      // On two lines, since "Uncle Ben" and "Uncle Bo" must not both become "Uncle…".
      h(
        "span",
        { class: "lobby-name", dir: "auto" },
        h(ShortName, { name: first }),
        rest && [" ", h(ShortName, { name: rest })],
      ),
    ),
    h("small", { class: "visually-hidden" }, tags),
  ];
}
