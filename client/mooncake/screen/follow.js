// Which table the big screen's bowl shows.

/** @import { Feat, TableProgress } from "../../protocol.js" */
/** @typedef {{id: number, since: number, feat: number}} Followed `feat` is the latest that had happened by then. */

const SHORTEST_MS = 6000; // long enough to see a throw, and to read what came of it
const USUAL_MS = 25_000;
const STALLED_MS = 12_000;

/**
 * A big throw draws the screen to its table, and so does a table whose last throws decide its champion.
 * Otherwise the screen moves on now and then, to whichever has waited longest for its turn.
 * @param {TableProgress[]} tables Of this round. @param {Feat | undefined} feat The round's latest.
 * @param {Followed[]} history Newest first. @param {number} now @returns {number | undefined}
 */
export function tableToFollow(tables, feat, history, now) {
  const [current] = history;
  const shown = current ? now - current.since : Infinity;
  if (shown < SHORTEST_MS) return current.id;
  const excitement = (/** @type {TableProgress} */ table) => {
    const here = table.id === current?.id;
    const at = history.findIndex(({ id }) => id === table.id);
    const waited = at < 0 ? 1 : at / history.length;
    const news = feat && feat.id > (current?.feat ?? 0) && feat.table === table.number;
    const stalled = now - (table.since ?? now) > STALLED_MS;
    return (
      (news && !here ? 8 : 0) +
      (table.stage !== "play" ? 4 : 0) +
      (here && shown < USUAL_MS ? 3 : 0) +
      (stalled ? -16 : 0) +
      waited +
      table.progress / 2
    );
  };
  const live = tables.filter(({ stage }) => stage !== "over").map((table) => [table.id, excitement(table)]);
  return live.sort((a, b) => b[1] - a[1])[0]?.[0] ?? current?.id;
}
