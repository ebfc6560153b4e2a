import { HIGH_ROLL_MAX_SEATS } from "../constants.js";
import { createRoom } from "../home/create.js";
import { Rematch } from "../room/rematch.js";
import { FlatDie } from "../ui/die.js";
import { nameOf } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

function HomePanel() {
  const onClick = () => createRoom({ game: "high_roll", seats: 3 });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", null, t("ui.high_roll")),
    h("button", { class: "button primary", onClick }, t("high_roll.open")),
  );
}

/** @param {import("../room/game.js").Props} props */
function Table({ room, state }) {
  const { table, turn, phase } = state.room;
  const { order, faces } = /** @type {import("../protocol.js").HighRollTable} */ (table);
  const toss = () => turn && room.send({ type: "toss", step: turn.step });
  return h(
    "div",
    { class: "high-roll panel stack" },
    order.map((id) =>
      h("p", null, nameOf(state.room, id), " ", faces[id] && h(FlatDie, { face: faces[id] })),
    ),
    phase === "finished"
      ? h(Rematch, { room, state })
      : turn &&
          state.you.includes(turn.player) &&
          h("button", { class: "button primary", onClick: toss }, t("high_roll.toss")),
  );
}

/** @type {import("../manifest.js").Game} */
export default {
  dice: { count: 1, red: false, faces: [6] },
  maxSeats: HIGH_ROLL_MAX_SEATS,
  loadHome: async () => ({ HomePanel }),
  fold: (table, event) =>
    event.type === "tossed"
      ? {
          ...table,
          turn: null,
          rolls: table.rolls + 1,
          faces: { ...table.faces, [event.player]: event.face },
        }
      : table,
  Table,
  Rules: () => h("p", null, t("high_roll.rules")),
  record: {
    loadWording: async () => ({
      outcome: ({ entry }) => (entry.type === "toss" ? t("high_roll.tossed", { face: entry.dice[0] }) : null),
    }),
  },
};
