import { BestThrow } from "../../party/podium.js";
import { Feats, featsOf } from "../../party/screen/feats.js";
import { useTicks } from "../../party/screen/pages.js";
import { tablesOf, viewOf } from "../../party/view.js";
import { Fit } from "../../ui/fit.js";
import { h, useEffect, useRef } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { usePlayback } from "../playback.js";
import { Arena } from "./arena.js";
import { tableToFollow } from "./follow.js";
import { Showcase, Stock } from "./prizes.js";
import { Wins } from "./wins.js";

/** @import { Props } from "../../room/game.js" */

const TABLES_REMEMBERED = 50;

/** Many tables at once: what is left to win, the liveliest bowl, and who has just won. @param {Props} props */
export default function Round({ room, state }) {
  const playback = usePlayback(room);
  useFollow({ room, state });
  const { table, party, settings } = viewOf(state);
  const { stock = [], left = [], wins = [] } = state.overview ?? {};
  const ahead = settings.playoffs === "heats" ? (settings.prizes ?? []) : settings.final_prizes;
  const label = table && t("screen.live", { table: t("party.table", { number: table.number }) });
  return [
    h(
      "aside",
      null,
      stock.length
        ? h(Stock, { lines: stock.map((line, at) => ({ ...line, left: left[at] })) })
        : [
            ahead.length > 0 && h(Showcase, { title: t("screen.inTheFinal"), prizes: ahead }),
            party.best &&
              h("div", { class: "party-card" }, h(Fit, null, h(BestThrow, { room, feat: party.best }))),
          ],
    ),
    table && label && table.round === party.round
      ? h(Arena, { room, state, table, playback, label })
      : h("div", null),
    h(
      "aside",
      null,
      h(Feats, { room, state, most: stock.length ? 2 : 5 }),
      stock.length > 0 && h(Wins, { wins }),
    ),
  ];
}

/** Keeps this screen watching the most exciting table, and lets go of it when the round is over. @param {Props} props */
function useFollow({ room, state }) {
  const history = useRef(/** @type {import("./follow.js").Followed[]} */ ([]));
  const { round } = viewOf(state).party;
  useEffect(
    () => () => {
      history.current = [];
      room.watch({ table: null });
    },
    [round],
  );
  useEffect(() => {
    const [[feat], [current], now] = [featsOf(state), history.current, room.now()];
    const id = tableToFollow(tablesOf(state), feat, history.current, now);
    if (id === undefined || id === current?.id) return;
    history.current = [{ id, since: now, feat: feat?.id ?? 0 }, ...history.current].slice(
      0,
      TABLES_REMEMBERED,
    );
    room.watch({ table: id });
  }, [useTicks(1000), state.overview]);
}
