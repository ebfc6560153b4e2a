import { announce } from "../ui/announce.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { nameOf, playerOf, ShortName } from "../ui/name.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { tone } from "../ui/sound.js";
import { t } from "../ui/words.js";
import { ChatButton } from "./banter/button.js";
import { hasRealDice, kindOf } from "./game.js";
import { Invite } from "./invite.js";

/** @import { Props } from "./game.js" */
/** @typedef {"menu" | "rules" | "people" | "record" | "invite" | "screen"} DialogName */

/** @type {Record<DialogName, import("../ui/preact.js").ComponentType<any>>} */
const DIALOGS = {
  rules: ({ room, state }) => h(room.game.Rules, { room, state }),
  menu: lazy(() => import("./dialogs/menu.js").then((m) => m.Menu)),
  people: lazy(() => import("./dialogs/people.js").then((m) => m.People)),
  invite: Invite,
  screen: lazy(() => import("./dialogs/big-screen.js")),
  record: lazy(() => import("../record/record.js").then((m) => m.Record)),
};

/** The top bar has only what is used in play. The rest is in its menu. @param {Props} props */
export function Bar({ room, state }) {
  const view = state.room;
  const [dialog, open] = useState(/** @type {DialogName | null} */ (null));
  const close = () => open(null);
  const turn = useTurnAlert({ room, state });
  const { local } = view.settings;

  return h(
    "nav",
    { class: "bar" },
    h(
      "button",
      { class: "bar-button", "aria-label": t("room.menu"), onClick: () => open("menu") },
      h(Icon, { name: "menu" }),
      t("room.menu_short"),
    ),
    h(
      "p",
      { class: turn ? "your-turn" : "bar-title" },
      turn || (local ? t(`ui.${kindOf(view)}`) : room.code),
    ),
    !local && h(ChatButton, { room, state }),
    dialog &&
      h(
        Dialog,
        {
          key: dialog,
          title: t(`room.${dialog}`),
          onClose: close,
          wide: dialog === "rules" || dialog === "record",
        },
        h(DIALOGS[dialog], {
          room,
          state,
          open,
          close,
        }),
      ),
  );
}

/** "Your turn" as a chime, in the tab's title and to a screen reader. Returns its words. @param {Props} props */
function useTurnAlert({ room, state: { room: view, you } }) {
  const player = view.turn?.player ?? 0;
  // Alone, or at your own pace, it is always your turn.
  const takesTurns = !view.settings.local && view.board?.round !== 0;
  // Someone with no phone throws in the real bowl, and needs nothing of the host until they have.
  const inBowl = hasRealDice(view) && playerOf(view, player)?.hosted;
  const due = view.phase === "playing" && !view.paused && you.includes(player) && takesTurns && !inBowl;
  const name = nameOf(view, player);
  const words = !due ? "" : you.length > 1 ? t("room.turn_of", { name }) : t("room.your_turn");
  useEffect(() => {
    document.title = [words && `● ${words}`, t(`ui.${kindOf(view)}`), room.code].filter(Boolean).join(" · ");
    if (!words) return;
    announce(words);
    tone({ frequency: 784, duration: 0.35, gain: 0.12 });
    tone({ frequency: 1175, at: 0.11, duration: 0.6, gain: 0.12 });
  }, [words]);
  return due && you.length > 1 ? t.parts("room.turn_of", { name: h(ShortName, { name }) }) : words;
}
