import { Fit } from "../../ui/fit.js";
import { nameOf } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { Bowl } from "../bowl.js";
import { Caption } from "../playback.js";
import { Closing, Notice } from "../standing.js";
import "./arena.css";

/**
 * The bowl under the lights, with who is next, whose dice lie in it and what they won.
 * @param {import("../../room/game.js").Props & {table: import("../../protocol.js").Bowl, playback: ReturnType<typeof import("../playback.js").usePlayback>, label?: string}} props
 */
export function Arena({ room, state, table, playback: { thrown, rolling, suspense, reports }, label }) {
  const name = nameOf(state.room, (rolling ? thrown : (table.turn ?? thrown))?.player);
  const heading = rolling ? "throwing" : thrown ? "nextIs" : "turnOf";
  return h(
    "section",
    { class: reports[0]?.grand && !rolling ? "mc-arena grand" : "mc-arena" },
    h(
      Fit,
      { class: "turn" },
      label && h("p", { class: "live", key: label }, label),
      name && table.stage !== "over" && h("h2", null, t.parts(`mooncake.${heading}`, { name })),
    ),
    h(
      "div",
      { class: "mc-lights" },
      h(Bowl, { thrown, rolling, suspense, key: table.id }),
      thrown &&
        !rolling &&
        h("p", { class: "thrower" }, t.parts("screen.diceOf", { name: nameOf(state.room, thrown.player) })),
    ),
    h(
      Fit,
      null,
      (reports.length > 0 || table.contest === "prizes") && h(Caption, { report: reports[0], rolling }),
      h(Notice, { table, reports }),
      h(Closing, { room, state, table }),
    ),
  );
}
