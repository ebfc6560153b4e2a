import { button } from "../ui/button.js";
import { confirm, show } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

const Season = lazy(() => import("./season.js"));

/** Opens a standing room's season. In any other, it offers the host to keep the score. @param {import("../room/game.js").Props} props */
export function SeasonButton({ room, state }) {
  const { settings, games } = state.room;
  const open = () => show({ title: t("room.season"), wide: true }, h(Season, { room }));
  const offer = async () => {
    const sure = await confirm({ title: t("room.keep"), text: t("season.keepText"), yes: t("room.keep") });
    if (sure && (await room.attempt({ type: "amend", changes: { keep: true } }))) open();
  };
  if (settings.local || !games) return null;
  if (settings.keep) return button(t("room.season"), open, { icon: "chart" });
  return state.host && button(t("room.keep"), offer, { icon: "chart" });
}
