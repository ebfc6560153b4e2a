// What was notable in a finished game. The server finds the moments, and each game puts its own into words.

import { useReply } from "../net/reply.js";
import { isCrowd } from "../room/game.js";
import { button } from "../ui/button.js";
import { show } from "../ui/dialog.js";
import { DiceRow } from "../ui/die.js";
import { Fit } from "../ui/fit.js";
import { Icon } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { nameList, nameOf } from "../ui/name.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { language, t } from "../ui/words.js";
import "./story.css";

/**
 * @import { Season, Story, View } from "../protocol.js"
 * @import { Props } from "../room/game.js"
 * @import { Poster } from "./poster.js"
 */
/**
 * A moment in words. Its text may also use `{name}` and `{other}`.
 * @typedef {object} Line
 * @property {import("../ui/words.js").Key} key
 * @property {Record<string, string | number>} params
 * @property {import("../ui/icon.js").IconName} icon
 * @property {readonly number[]} dice
 */
/** @typedef {{at: number, lines: Line[]}} Told */

/** A hall of phones spreads its questions over this long for each guest. */
const SPREAD_MS = 1;
const RETRY_MS = 4000;
const MOST_LEADERS = 3;

const Sharing = lazy(() => import("./sharing.js"));

/**
 * Nothing until the server has answered, or after a rehearsal.
 * @param {Props} props @param {(moment: any, view: View) => Line} tell @returns {Told | undefined}
 */
export function useStory({ room, state: { room: view } }, tell) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const crowd = view.party?.people ?? view.board?.players ?? 0;
    const timer = setTimeout(setDue, Math.random() * crowd * SPREAD_MS, true);
    return () => clearTimeout(timer);
  }, []);
  const asking = due && view.phase === "finished" && !view.rehearsal;
  /** @type {import("../net/reply.js").Reply<Story> & {pending: boolean}} */
  const { reply, error, pending, again } = useReply(
    asking ? `rooms/${room.code}/story?game=${view.games}` : null,
  );
  const failed = error && !pending && room.connection === "live" && !room.storeDown;
  useEffect(() => {
    const timer = failed ? setTimeout(again, RETRY_MS * (1 + Math.random())) : undefined;
    return () => clearTimeout(timer);
  }, [failed]);
  const counted = asking && view.settings.keep && !isCrowd(view);
  /** @type {import("../net/reply.js").Reply<Season>} */
  const { reply: season } = useReply(
    counted && reply ? `rooms/${room.code}/season?season=${view.season}` : null,
  );
  if (!reply) return;

  // The view is the first to know of a name that a host has since corrected.
  const name = (/** @type {number | null} */ id) =>
    nameOf(view, id) || (reply.people.find((person) => person.id === id)?.name ?? "");
  const lines = reply.moments.map((moment) => {
    const line = tell(moment, view);
    return { ...line, params: { name: name(moment.player), other: name(moment.other), ...line.params } };
  });
  return { at: reply.at, lines: [...lines, ...(season?.season === view.season ? seasonLead(season) : [])] };
}

/** When the game finished, by the reader's calendar. @param {Told} story */
export const dayOf = ({ at }) => new Date(at).toLocaleDateString(language, { dateStyle: "long" });

/** Who is ahead in a standing room, once that says more than who has just won. @param {Season} season @returns {Line[]} */
function seasonLead({ games, players }) {
  const count = players[0]?.wins;
  const leaders = players.filter(({ wins }) => wins === count);
  if (games < 2 || !count || leaders.length > MOST_LEADERS) return [];
  const key = leaders.length > 1 ? "story.season_shared" : "story.season";
  return [{ key, params: { name: nameList(leaders), count, games }, icon: "people", dice: [] }];
}

/** @param {Pick<Props, "room"> & {story?: Told}} props */
export function StoryLines({ room, story }) {
  if (!story?.lines.length) return null;
  const line = (/** @type {Line} */ { key, params, icon, dice }) =>
    h(
      "li",
      null,
      h(Icon, { name: icon }),
      h(
        "p",
        null,
        h("span", null, t.parts(key, params)),
        dice.length > 0 && h(DiceRow, { dice, red: room.game.dice.red }),
      ),
    );
  return h("ul", { class: "story", "aria-label": t("story.title") }, story.lines.map(line));
}

/** The first line alone, at the foot of a big screen, where more would be too small to read. @param {Props & {tell: Parameters<typeof useStory>[1]}} props */
export function StoryStrip({ room, state, tell }) {
  const line = useStory({ room, state }, tell)?.lines[0];
  return line ? h(Fit, { class: "story-strip" }, h("p", null, t.parts(line.key, line.params))) : null;
}

/** The picture stays open if a rematch begins. @param {Props & {story?: Told, poster(): Poster}} props */
export function ShareButton({ room, state: { room: view }, story, poster }) {
  if (view.rehearsal) return null;
  const share = () =>
    story && show({ title: t("story.share") }, h(Sharing, { room, view, story, poster: poster() }));
  return button(t("story.share"), share, { kind: "share", icon: "upload", disabled: !story });
}
