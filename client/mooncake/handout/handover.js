/** @import { Handout, Winnings } from "../../protocol.js" */
import { randomHex } from "../../net/random.js";
import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { h, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { PrizesWon, tickTime, whichGame } from "./parts.js";

/**
 * One guest at a helper's desk. It says to hand the prizes over only once the server has stored this helper's
 * own tick, so of two who press at once, one is told to stop.
 * @param {Pick<import("../../room/game.js").Props, "room"> & { list: Handout, person: Winnings }} props
 */
export function Handover({ room, list, person }) {
  const [id] = useState(randomHex);
  const [busy, setBusy] = useState(false);
  const { player, name, table, prizes, collected, tick } = person;
  const send = async (/** @type {boolean} */ collected) => {
    setBusy(true);
    await room.attempt({ type: "collect", game: list.game, player, collected, id });
    setBusy(false);
  };
  // It stands where the tick's button did, so a double tap must not be enough.
  const undo = async () =>
    (await confirm({ title: t("desk.undo"), text: t("desk.undoAsk", { name }), danger: true })) &&
    send(false);
  const ours = tick?.id === id;
  const verdict = t(ours ? "desk.handOver" : "desk.already", { time: tickTime(person) });
  const waiting = { disabled: busy, "aria-busy": busy };
  return h(
    "section",
    { class: "mc-handover stack" },
    list.rehearsal && h("p", { class: "callout" }, t("room.rehearsal")),
    h("div", { role: "status" }, collected && h("p", { class: ours ? "verdict go" : "verdict" }, verdict)),
    h(
      "div",
      null,
      h("h2", null, h("bdi", null, name)),
      h(
        "p",
        { class: "muted" },
        [room.state.room.party && t("handout.table", { table }), whichGame(room.state.room, list)]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    h(PrizesWon, { list, person }),
    prizes.length > 0 &&
      !collected &&
      button(t(busy ? "desk.checking" : "desk.tick"), () => send(true), { kind: "primary", ...waiting }),
    ours && button(t("desk.undo"), undo, { kind: "small", ...waiting }),
  );
}
