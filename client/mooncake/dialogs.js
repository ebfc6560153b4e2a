/** @import { Props } from "../room/game.js" */

import { gamesOnShow } from "../room/game.js";
import { button } from "../ui/button.js";
import { show } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

export const Rules = lazy(() => import("./setup/rules.js").then((module) => module.Rules));
export const Tickets = lazy(() => import("./handout/tickets.js").then((module) => module.Tickets));
export const Desk = lazy(() => import("./handout/desk.js"));
const Handout = lazy(() => import("./handout/handout.js").then((module) => module.Handout));

/** Opens the hand-out list, once the room has finished a game. The list stays open if a rematch begins. @param {Props & {kind?: string}} props */
export function HandoutButton({ kind, ...props }) {
  if (!gamesOnShow(props.state.room).length) return null;
  const onClick = () => show({ title: t("mooncake.handout"), wide: true }, h(Handout, props));
  return button(t("mooncake.handout"), onClick, { icon: "gift", kind });
}
