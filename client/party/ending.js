import { announce } from "../ui/announce.js";
import { button } from "../ui/button.js";
import { confirm } from "../ui/dialog.js";
import { Masthead } from "../ui/picture.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { Standings } from "./outcome.js";
import { BestThrow, Podium } from "./podium.js";
import { Backdrop, partsOf, viewOf } from "./view.js";

/** @import { Props } from "../room/game.js" */

/** Your own prizes and their code, then the podium and the hand-out list. @param {Props} props */
export function Ending({ room, state }) {
  const { party, rehearsal } = viewOf(state);
  const [champion] = party.podium;
  useEffect(() => void (champion && announce(t("party.championNamed", { ...champion }))), [champion?.id]);
  // No rematch at one tap: another party needs another look at its plan and its prizes.
  const reopen = async () => {
    if (rehearsal || (await confirm({ title: t("party.reopen"), text: t("party.reopenAsk") })))
      room.send({ type: "reopen" });
  };
  return h(
    "div",
    { class: "party-page party-ending stack" },
    h(Backdrop, { room }),
    h(Masthead, { view: state.room }),
    h(Standings, { room, state }),
    champion && h(Podium, { room, people: party.podium }),
    party.best && h(BestThrow, { room, feat: party.best }),
    champion && h(partsOf(room).Story, { room, state }),
    h(
      "div",
      { class: "panel stack" },
      h(partsOf(room).HandoutButton, { room, state, kind: state.host ? "primary" : "" }),
      state.host && button(t(rehearsal ? "host.endRehearsal" : "party.reopen"), reopen),
    ),
  );
}
