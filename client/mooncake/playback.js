/**
 * @import { AnyEvent, Bowl, Thrown, Unseated, View } from "../protocol.js"
 * @import { Room } from "../net/room.js"
 * @import { Suspense } from "../ui/suspense.js"
 * @import { Report } from "./report.js"
 */
import { useAnimator, useEvents } from "../net/room.js";
import { announce } from "../ui/announce.js";
import { confetti } from "../ui/confetti.js";
import { pause, still, vibrate } from "../ui/motion.js";
import { nameOf, playerOf } from "../ui/name.js";
import { h, useRef, useState } from "../ui/preact.js";
import { playSuspense, suspenseOf } from "../ui/suspense.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { THROW_MS } from "./bowl.js";
import { Cake } from "./cake.js";
import { endingOf } from "./call.js";
import {
  briefReportOf,
  forfeitReportOf,
  keyOf,
  reportOf,
  spoken,
  takenBackReportOf,
  titleOf,
  written,
} from "./report.js";
import { chime, rattle } from "./sounds.js";

const REPORTS_KEPT = 30;
const GRAND_MS = 1400;
const ENDING_MS = 2600;

/** Four 4s, or five of any other face. It only times the show. @param {number} face */
const neededForGrand = (face) => (face === 4 ? 4 : 5);

/**
 * Plays each throw at the table in view: its rattle, then its result in sound and speech.
 * Draw it with `h(Bowl, { thrown, rolling, suspense })` and `h(Caption, { report: reports[0], rolling })`.
 * @param {Room} room
 * @param {boolean} [scoring] Whoever enters a real throw has seen it land, and is told its result at once.
 * @returns {{ thrown: Thrown | null, rolling: boolean, suspense?: Suspense | null, reports: Report[] }} The reports are newest first.
 */
export function usePlayback(room, scoring = false) {
  const [inAir, setInAir] = useState(
    /** @type {{thrown: Thrown, suspense: Suspense | null} | null} */ (null),
  );
  const reports = useRef(/** @type {Report[]} */ ([]));
  /** The table's latest throw, as far as the reports know. */
  const heard = useRef(/** @type {Thrown | null} */ (null));
  const view = room.state.room;
  const table = /** @type {Bowl | null} */ (view.table);

  useAnimator(room, async (event, state) => {
    if (!isHere(event, state.room)) return;
    const entering = scoring && (event.type === "thrown" ? event : heard.current)?.entered;
    if (entering && event.type !== "table_ended") return;
    if (event.type === "thrown") {
      const show = (/** @type {Suspense | null} */ suspense) => setInAir({ thrown: event, suspense });
      // Real dice have all landed before they are entered.
      const suspense = event.rank && !event.entered ? suspenseOf(event.dice, 5, neededForGrand) : null;
      const own = state.you.includes(event.player) && event.by === "player";
      if (!still()) show(suspense);
      rattle();
      if (own) vibrate([25, 90, 18, 130, 12]);
      await pause(THROW_MS);
      if (suspense) await playSuspense(suspense, show, own);
    } else if (event.type === "table_ended") await pause(ENDING_MS);
    else if (event.type === "turn" && reports.current[0]?.grand) await pause(GRAND_MS);
  });

  useEvents(room, (event, state, events) => {
    if (event.type === "dealt") reports.current = [];
    if (!isHere(event, state.room)) return;
    if (event.type === "unseated" && state.room.party?.final && playerOf(state.room, event.player)?.gone) {
      const { thrown } = /** @type {Bowl} */ (state.room.table);
      if (!thrown) return toast(t("mooncake.forfeit"));
      const report = forfeitReportOf(thrown, consequences(event, events), state.room);
      // An earlier comparison may be with a throw that no longer counts.
      const earlier = reports.current.filter((one) => keyOf(one) !== keyOf(report));
      reports.current = [report, ...earlier.map((one) => ({ ...one, why: null }))];
      return announce(report.lines.map((line) => t(...line)).join(" "));
    }
    if (event.type === "taken_back") {
      const report = takenBackReportOf(event.thrown, state.room);
      const earlier = reports.current.filter(({ thrown }) => thrown.number < event.thrown.number);
      reports.current = [report, ...earlier];
      heard.current = event.state.thrown;
      return announce(t(...report.lines[0]));
    }
    if (event.type !== "thrown") return announceOther(event, state.room, state.you, reports.current[0]);
    const report = reportOf(event, consequences(event, events), state.room);
    reports.current = [report, ...reports.current].slice(0, REPORTS_KEPT);
    heard.current = event;
    setInAir(null);
    announce(spoken(report, state.room));
    if (!document.hidden) chime(report);
    if (report.grand) confetti(["gold", "red-vivid", "gold-pale"]);
  });

  // A fresh view may come after throws that were never heard.
  const last = table?.thrown ?? null;
  if (last?.number !== heard.current?.number || last?.at !== heard.current?.at)
    reports.current = last ? [briefReportOf(last, view)] : [];
  heard.current = last;
  return { thrown: last, ...inAir, rolling: inAir !== null, reports: reports.current };
}

/** The throw's name and what came of it. It stays up while the next dice roll. @param {{ report?: Report, rolling?: boolean }} props */
export function Caption({ report, rolling }) {
  const kind = !report?.thrown.rank ? "" : report.grand ? "grand" : report.tier ? "won" : "";
  return h(
    "div",
    { key: report && keyOf(report), class: `mc-caption ${kind}${rolling ? " past" : ""}` },
    h(
      "h2",
      null,
      report?.tier && h(Cake, { tier: report.tier }),
      report ? titleOf(report) : t("mooncake.welcome"),
    ),
    h("p", null, report ? written(report) : t("mooncake.welcomeMore")),
  );
}

/** @param {AnyEvent} event @param {View} view */
const isHere = (event, view) => "table" in event && event.table === view.table?.id;

/** What followed at its table, up to the next move or departure. @param {Thrown | Unseated} cause @param {AnyEvent[]} events */
function consequences(cause, events) {
  const rest = events
    .slice(events.indexOf(cause) + 1)
    .filter((one) => "table" in one && one.table === cause.table);
  const end = rest.findIndex(({ type }) => ["thrown", "unseated", "taken_back"].includes(type));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Speak what is not a throw. @param {AnyEvent} event @param {View} view @param {number[]} you @param {Report} [report] */
function announceOther(event, view, you, report) {
  if (event.type === "called") announce(t(`mooncake.called_${endingOf(view)}`));
  if (event.type === "seated") announce(t("mooncake.joins", { name: nameOf(view, event.player) }));
  if (event.type === "lap" && event.stage !== "play" && event.stage !== "over") {
    announce(
      report?.tied
        ? t("mooncake.about_throw_off")
        : `${t(`mooncake.${event.stage}`)}. ${t(`mooncake.about_${event.stage}`)}`,
    );
  }
  // An online room says "your turn" itself, and a bot throws before its turn could be read out.
  if (
    event.type === "turn" &&
    (view.settings.local || !you.includes(event.player)) &&
    !playerOf(view, event.player)?.bot
  ) {
    announce(t("mooncake.turnOf", { name: nameOf(view, event.player) }));
  }
}
