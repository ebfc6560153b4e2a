/**
 * @import { Bowl as BowlTable, MooncakeSettings } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 */

import { mayAt } from "../room/game.js";
import { button } from "../ui/button.js";
import { Dialog, show } from "../ui/dialog.js";
import { GestureHint, needsHint, useGestures } from "../ui/gestures.js";
import { Later } from "../ui/later.js";
import { lazy } from "../ui/lazy.js";
import { h, useState } from "../ui/preact.js";
import { useWide } from "../ui/size.js";
import { t } from "../ui/words.js";
import { Bowl } from "./bowl.js";
import { callEnding } from "./call.js";
import { Caption, usePlayback } from "./playback.js";
import { AllPrizes } from "./prize-lists.js";
import { allAwards, allWinnings } from "./prizes.js";
import { hasRealBowl, keepsScore } from "./real-dice/roles.js";
import { Places, Seats } from "./seats.js";
import { Shelf } from "./shelf.js";
import { Ornaments, Sky } from "./sky.js";
import { Closing, Leader, Notice, Progress, Recent, Winnings } from "./standing.js";
import { ThrowButton, throwAction } from "./throw-button.js";

/** For how many throws a phone explains a challenge to the leader. */
const EXPLAINED_ON_A_PHONE = 2;

const Keypad = lazy(() => import("./real-dice/keypad.js").then((module) => module.Keypad));
const Result = lazy(() => import("./result.js").then((module) => module.Result));

/**
 * One bowl, from the first throw to the result.
 * @param {Props & { strip?: ComponentChildren, result?: ComponentChildren }} props
 *   A party adds a `strip` above the table, and has its own `result`.
 */
export function Table({ room, state, strip, result }) {
  const view = state.room;
  const table = /** @type {BowlTable | null} */ (view.table);
  const scoring = table !== null && keepsScore(state, table);
  const { thrown, rolling, suspense, reports } = usePlayback(room, scoring);
  const [seen, setSeen] = useState(0); // the time of the last throw that the scorekeeper has moved on from
  const wide = useWide();
  const onThrow = scoring ? undefined : throwAction({ room, state, table, rolling });
  // Whoever shakes real dice with a phone in hand must not throw on the screen, which cannot be taken back.
  const byHand = table && hasRealBowl(view, table) ? undefined : onThrow;
  const gestures = useGestures(byHand);
  if (!table) return h(Sky, null);

  const props = { room, state, table };
  const over = table.stage === "over";
  const stocked = table.contest === "prizes" || table.stock.length > 0;
  const won = stocked || state.standings.some(({ elsewhere }) => elsewhere.length);
  const late = state.you.some((id) => table.waiting.includes(id));
  const { rules } = /** @type {MooncakeSettings} */ (view.settings);
  // The room has not seen this throw in its bowl, so the scorekeeper's phone gives it all its space.
  const remote = scoring && !wide && !!thrown && !thrown.entered && thrown.at !== seen;
  const explained = wide ? reports : reports.slice(0, EXPLAINED_ON_A_PHONE);
  const leader = h(Leader, { view, table, reports: explained });
  const crowded = scoring || table.stage === "winner_take_all" || explained.some(({ why }) => why);
  const play = () =>
    h(
      "div",
      {
        class: remote ? "mc-play remote" : `mc-play${scoring ? " scoring" : ""}${crowded ? " crowded" : ""}`,
      },
      wide && h("div", { class: "mc-turns" }, h(Progress, props), h(Seats, { state, table })),
      h(
        "div",
        { class: "mc-centre" },
        h(Notice, { table, reports }),
        h(Closing, props),
        late && h("p", { class: "mc-notice", role: "status" }, t("mooncake.latecomer")),
        h(
          "div",
          { class: mayAt(state, "call", table.id) ? "mc-stage callable" : "mc-stage", ...gestures },
          h(Ornaments, null),
          h(Bowl, { thrown, rolling, suspense }),
          byHand && needsHint() && h(GestureHint, null),
          !wide && h(Progress, props),
          h(Later, null, h(Tools, { ...props, wide })),
        ),
        h(Later, null, h(Caption, { report: reports[0], rolling })),
      ),
      !remote &&
        h(
          Later,
          null,
          h(
            "div",
            { class: "mc-side" },
            // On a phone, whoever leads is written under the Grand Prize.
            stocked && !wide
              ? h(Shelf, { table, rules, upright: false }, leader)
              : [leader, stocked ? h(Shelf, { table, rules, upright: true }) : h(Places, { view, table })],
            wide && won && h(Winnings, { state, table }),
          ),
        ),
      wide && h(Recent, { reports }),
      scoring
        ? h(Keypad, { ...props, onBegin: () => setSeen(thrown?.at ?? 0) })
        : h(ThrowButton, { ...props, rolling, onThrow }),
    );
  return h(
    "div",
    { class: "mc-table" },
    strip,
    h(Sky, { bare: !over }),
    over ? (result ?? h(Result, { ...props, report: reports[0] })) : play(),
  );
}

/** What is one tap away. A wide table shows its players already. @param {Props & { table: BowlTable, wide: boolean }} props */
function Tools({ wide, ...props }) {
  const { room, state, table } = props;
  const [open, setOpen] = useState(/** @type {"players" | "allPrizes" | null} */ (null));
  const call = () => callEnding(room, table.id, t("mooncake.endEarly"));
  const showRules = () => show({ title: t("room.rules"), wide: true }, h(room.game.Rules, { room, state }));
  const own = state.you.length === 1 ? allWinnings(table, state.standings, state.you[0]) : [];
  const count = allAwards(own);
  /** @param {"book" | "people" | "gift" | "clock"} icon @param {string} label @param {() => void} onClick */
  const tool = (icon, label, onClick) => button(label, onClick, { kind: icon, icon });
  return h(
    "div",
    { class: "mc-tools" },
    mayAt(state, "call", table.id) && tool("clock", t("mooncake.endEarly"), call),
    wide
      ? tool("book", t("room.rules"), showRules)
      : tool("people", t("mooncake.players"), () => setOpen("players")),
    (table.contest !== "heat" || count > 0) &&
      tool("gift", t(count ? "mooncake.youWon" : "mooncake.allPrizes", { count }), () =>
        setOpen("allPrizes"),
      ),
    open &&
      h(
        Dialog,
        { title: t(`mooncake.${open}`), wide: open !== "players", onClose: () => setOpen(null) },
        h(open === "players" ? Seats : AllPrizes, props),
      ),
  );
}
