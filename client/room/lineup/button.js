import { button } from "../../ui/button.js";
import { show } from "../../ui/dialog.js";
import { lazy } from "../../ui/lazy.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

const Lineup = lazy(() => import("./lineup.js").then((module) => module.Lineup));

/** For the host of a room with one table. @param {import("../game.js").Props} props */
export function LineupButton({ room, state }) {
  if (!state.host || state.room.board || state.room.party) return null;
  const open = () => show({ title: t("room.lineup") }, h(Lineup, { room }));
  return button(t("room.lineup"), open, { icon: "people" });
}
