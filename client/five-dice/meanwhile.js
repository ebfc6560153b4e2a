import { useEvents } from "../net/room.js";
import { isCrowd } from "../room/game.js";
import { IconButton } from "../ui/icon.js";
import { h, useEffect, useRef, useState } from "../ui/preact.js";
import { load, save } from "../ui/storage.js";
import { t } from "../ui/words.js";
import { boxName } from "./boxes.js";
import { settingsOf } from "./seats.js";

/**
 * @import { Seat } from "./seats.js"
 * @typedef {{game: number, done: Record<number, number>}} Seen The rounds that each player had played.
 * @typedef {{seat: Seat, from: number}} News
 */

const MOST_BOXES = 3;

/** @param {News} news */
function line({ seat: { player, card, done }, from }) {
  const boxes = Object.entries(card.boxes).slice(from);
  const shown = boxes.slice(-MOST_BOXES).map(([box, points]) => `${boxName(box)} ${points}`);
  const byStandIn = boxes.some(([box]) => card.stand_in.includes(box));
  return h(
    "li",
    null,
    t.parts(byStandIn ? "pace.playedByStandIn" : "pace.played", { name: player.name, count: done - from }),
    h("small", null, [...(boxes.length > MOST_BOXES ? ["…"] : []), ...shown].join(" · ")),
  );
}

/**
 * What was played since this browser last showed the game, until the player's next move. A room with
 * stand-ins does not wait, so there it tells only what one played for you.
 * @param {import("../room/game.js").Props & {seats: Seat[]}} props
 */
export default function Meanwhile({ room, state: { room: view, you }, seats }) {
  const [news, setNews] = useState(/** @type {News[]} */ ([]));
  const wasLooking = useRef(false);
  const looking = useVisible() && room.connection === "live";
  // A crowd's board does not keep to the same players.
  const followed = seats.filter(({ yours }) => yours || !isCrowd(view));
  const done = Object.fromEntries(followed.map(({ player, done }) => [player.id, done]));

  useEffect(() => {
    const key = `five-dice.seen.${room.code}`;
    const seen = load(key, /** @type {Seen | null} */ (null));
    if (looking && !wasLooking.current) {
      const before = seen?.game === view.games ? seen.done : {};
      const all = followed.map((seat) => ({ seat, from: before[seat.player.id] ?? 0 }));
      // Your own moves from another device are no news.
      const fresh = all.filter(({ seat: { yours, card, done }, from }) =>
        yours
          ? Object.keys(card.boxes)
              .slice(from)
              .some((box) => card.stand_in.includes(box))
          : done > from,
      );
      setNews(settingsOf(view).stand_ins ? fresh.filter(({ seat }) => seat.yours) : fresh);
    }
    wasLooking.current = looking;
    if (looking) save(key, { game: view.games, done });
  }, [looking, JSON.stringify(done)]);
  useEvents(room, (event) => {
    const moved = event.type === "rolled" || event.type === "scored";
    if (moved && event.by === "player" && you.includes(event.player)) setNews([]);
  });

  if (!news.length) return null;
  return h(
    "section",
    { class: "fd-meanwhile paper", "aria-label": t("pace.meanwhile") },
    h("h2", null, t("pace.meanwhile")),
    h(IconButton, { name: "close", label: t("room.dismiss"), onClick: () => setNews([]) }),
    h("ul", { tabIndex: 0 }, news.map(line)),
  );
}

function useVisible() {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return visible;
}
