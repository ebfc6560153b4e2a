import { MAX_IN_SMALL_ROOM } from "../constants.js";
import "./home.css";
import { createRoom } from "../home/create.js";
import { GameCard, way } from "../home/game-card.js";
import { show } from "../ui/dialog.js";
import { Die } from "../ui/die.js";
import { useKeys } from "../ui/keys.js";
import { h } from "../ui/preact.js";
import { Measured } from "../ui/size.js";
import { t } from "../ui/words.js";
import { bestScore } from "./best.js";
import { LocalGameForm, lastMode, play } from "./local-game.js";

export function HomePanel() {
  const best = bestScore();
  useKeys({ " ": () => play(lastMode()) });
  const withFriends = () =>
    createRoom({ game: "five_dice", seats: MAX_IN_SMALL_ROOM, fill_bots: false, pace: "together" });
  const onThisDevice = () => show({ title: t("home.who_plays") }, h(LocalGameForm, null));
  return h(
    GameCard,
    {
      class: "felt",
      name: t("ui.five_dice"),
      about: best ? t("home.best", { best }) : t("home.five_dice_text"),
      scene: h(
        Measured,
        { class: "fd-spill" },
        h(
          "div",
          null,
          h("div", { class: "cup" }),
          [6, 3, 5, 4, 2].map((face) => h(Die, { face, spin: 1, duration: 1300 })),
        ),
      ),
    },
    way(t("home.friends"), t("home.friends_text"), withFriends, "primary"),
    way(t("home.local"), t("home.local_text"), onThisDevice),
  );
}
