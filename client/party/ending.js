import { HandoutButton } from "../mooncake/dialogs.js";
import { Sky } from "../mooncake/sky.js";
import { announce } from "../ui/announce.js";
import { confirm } from "../ui/dialog.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Standings } from "./outcome.js";
import { BestThrow, Podium } from "./podium.js";
import { viewOf } from "./view.js";

/** @import { Props } from "../room/game.js" */

/** The podium, your own prizes and the hand-out list. @param {Props} props */
export function Ending({ room, state }) {
  const { party } = viewOf(state);
  const [champion] = party.podium;
  useEffect(() => void (champion && announce(t("party.championNamed", { ...champion }))), [champion?.id]);
  // No rematch at one tap: another party needs another look at its plan and its prizes.
  const reopen = async () => {
    if (await confirm({ title: t("party.reopen"), text: t("party.reopenAsk") }))
      room.send({ type: "reopen" });
  };
  return h(
    "div",
    { class: "party-page party-ending stack" },
    h(Sky, { bare: true }),
    champion && h(Podium, { party }),
    party.best && h(BestThrow, { feat: party.best }),
    h(Standings, { state }),
    h(
      "div",
      { class: "panel stack" },
      h(HandoutButton, { room, state }),
      state.host && h("button", { class: "button", onClick: reopen }, t("party.reopen")),
    ),
  );
}
