/**
 * @import { AnyEvent, Bowl, Thrown, View } from "../protocol.js"
 * @import { Room } from "../net/room.js"
 * @import { Story } from "./story.js"
 */
import { useAnimator, useEvents } from "../net/room.js";
import { announce } from "../ui/announce.js";
import { confetti } from "../ui/confetti.js";
import { pause } from "../ui/motion.js";
import { nameOf, playerOf } from "../ui/name.js";
import { h, useRef, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { THROW_MS } from "./bowl.js";
import { Cake } from "./cake.js";
import { throwName } from "./names.js";
import { chime, rattle } from "./sounds.js";
import { recall, spoken, tell, written } from "./story.js";

const STORIES_KEPT = 30;
const GRAND_MS = 1400;
const ENDING_MS = 2600;

/**
 * Plays each throw at the table in view: its rattle, then its result in sound and speech.
 * Draw it with `h(Bowl, { thrown, rolling })` and `h(Caption, { story: stories[0], rolling })`.
 * @param {Room} room
 * @returns {{ thrown: Thrown | null, rolling: boolean, stories: Story[] }} The stories are newest first.
 */
export function useNarrator(room) {
  const [inAir, setInAir] = useState(/** @type {Thrown | null} */ (null));
  const told = useRef(/** @type {Story[]} */ ([]));
  const view = room.state.room;
  const table = /** @type {Bowl | null} */ (view.table);

  useAnimator(room, async (event, state) => {
    if (!isHere(event, state.room)) return;
    if (event.type === "thrown") {
      setInAir(event);
      rattle();
      await pause(THROW_MS);
    } else if (event.type === "table_ended") await pause(ENDING_MS);
    else if (event.type === "turn" && told.current[0]?.grand) await pause(GRAND_MS);
  });

  useEvents(room, (event, state, events) => {
    if (event.type === "dealt") told.current = [];
    if (!isHere(event, state.room)) return;
    if (event.type !== "thrown") return remark(event, state.room, state.you, told.current[0]);
    const story = tell(event, sequel(event, events), state.room);
    told.current = [story, ...told.current].slice(0, STORIES_KEPT);
    setInAir(null);
    announce(spoken(story, state.room));
    if (!document.hidden) chime(story);
    if (story.grand) confetti(["gold", "red-vivid", "gold-pale"]);
  });

  // A fresh view may come after throws that were never heard.
  const last = table?.thrown ?? null;
  const heard = told.current[0]?.thrown;
  if (last?.number !== heard?.number || last?.at !== heard?.at)
    told.current = last ? [recall(last, view)] : [];
  return { thrown: inAir ?? last, rolling: inAir !== null, stories: told.current };
}

/** The throw's name and what came of it. It stays up while the next dice roll. @param {{ story?: Story, rolling?: boolean }} props */
export function Caption({ story, rolling }) {
  const kind = !story?.thrown.rank ? "" : story.grand ? "grand" : story.tier ? "won" : "";
  return h(
    "div",
    { key: story?.thrown.number, class: `mc-caption ${kind}${rolling ? " past" : ""}` },
    h(
      "h2",
      null,
      story?.tier && h(Cake, { tier: story.tier }),
      story ? throwName(story.thrown) : t("mooncake.welcome"),
    ),
    h("p", null, story ? written(story) : t("mooncake.welcomeMore")),
  );
}

/** @param {AnyEvent} event @param {View} view */
const isHere = (event, view) => "table" in event && event.table === view.table?.id;

/** @param {Thrown} thrown @param {AnyEvent[]} events */
function sequel(thrown, events) {
  const rest = events
    .slice(events.indexOf(thrown) + 1)
    .filter((one) => "table" in one && one.table === thrown.table);
  const end = rest.findIndex(({ type }) => type === "thrown");
  return end < 0 ? rest : rest.slice(0, end);
}

/** Speak what is not a throw. @param {AnyEvent} event @param {View} view @param {number[]} you @param {Story} [story] */
function remark(event, view, you, story) {
  if (event.type === "called") announce(t("mooncake.called"));
  if (event.type === "seated") announce(t("mooncake.joins", { name: nameOf(view, event.player) }));
  if (event.type === "lap" && event.stage !== "play" && event.stage !== "over") {
    announce(
      story?.tied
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
