/**
 * @import { Bowl as BowlTable, MooncakeSettings } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 */

import { callEnding } from "../party/call.js";
import { mayAt } from "../room/game.js";
import { button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { lazy } from "../ui/lazy.js";
import { h, useState } from "../ui/preact.js";
import { useWide } from "../ui/size.js";
import { t } from "../ui/words.js";
import { Bowl } from "./bowl.js";
import { Rules } from "./dialogs.js";
import { Caption, usePlayback } from "./playback.js";
import { AllPrizes } from "./prize-lists.js";
import { Places, Seats } from "./seats.js";
import { Shelf } from "./shelf.js";
import { Ornaments, Sky } from "./sky.js";
import { Closing, Leader, Notice, Progress, Recent, Winnings } from "./standing.js";
import { ThrowButton } from "./throw-button.js";

const Result = lazy(() => import("./result.js").then((module) => module.Result));

/**
 * One bowl, from the first throw to the result.
 * @param {Props & { strip?: ComponentChildren, result?: ComponentChildren }} props
 *   A party adds a `strip` above the table, and has its own `result`.
 */
export function Table({ room, state, strip, result }) {
  const { thrown, rolling, reports } = usePlayback(room);
  const wide = useWide();
  const view = state.room;
  const table = /** @type {BowlTable | null} */ (view.table);
  if (!table) return h(Sky, null);

  const props = { room, state, table };
  const over = table.stage === "over";
  const stocked = table.contest === "prizes" || table.stock.length > 0;
  const late = state.you.some((id) => table.waiting.includes(id));
  const { rules } = /** @type {MooncakeSettings} */ (view.settings);
  const play = () =>
    h(
      "div",
      { class: "mc-play" },
      h("div", { class: "mc-turns" }, h(Progress, props), h(Seats, { state, table })),
      h(Leader, { view, table, reports }),
      h(
        "div",
        { class: "mc-centre" },
        h(Notice, { table, reports }),
        h(Closing, props),
        late && h("p", { class: "mc-notice", role: "status" }, t("mooncake.latecomer")),
        h("div", { class: "mc-stage" }, h(Ornaments, null), h(Bowl, { thrown, rolling }), h(Tools, props)),
        h(Caption, { report: reports[0], rolling }),
      ),
      h(
        "div",
        { class: "mc-side" },
        stocked ? h(Shelf, { table, rules, upright: wide }) : h(Places, { view, table }),
        (stocked || state.standings.some(({ elsewhere }) => elsewhere.length)) &&
          h(Winnings, { state, table }),
      ),
      h(Recent, { reports }),
      h(ThrowButton, { ...props, rolling }),
    );
  return h(
    "div",
    { class: "mc-table" },
    strip,
    h(Sky, { bare: !over }),
    over ? (result ?? h(Result, { ...props, report: reports[0] })) : play(),
  );
}

/** What is one tap away. @param {Props & { table: BowlTable }} props */
function Tools(props) {
  const { room, state, table } = props;
  const [open, setOpen] = useState(/** @type {"rules" | "allPrizes" | null} */ (null));
  const callable = mayAt(state, "call", table.id);
  const call = () => callEnding(room, table.id, t("mooncake.endEarly"));
  /** @param {"book" | "gift" | "clock"} icon @param {string} label @param {() => void} onClick */
  const tool = (icon, label, onClick) => button(label, onClick, { kind: icon, icon });
  return h(
    "div",
    { class: "mc-tools" },
    callable && tool("clock", t("mooncake.endEarly"), call),
    tool("book", t("mooncake.rules"), () => setOpen("rules")),
    table.contest !== "heat" && tool("gift", t("mooncake.allPrizes"), () => setOpen("allPrizes")),
    open &&
      h(
        Dialog,
        { title: t(`mooncake.${open}`), wide: true, onClose: () => setOpen(null) },
        open === "rules" ? h(Rules, { room, state }) : h(AllPrizes, props),
      ),
  );
}
