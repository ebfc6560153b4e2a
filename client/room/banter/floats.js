import { announce } from "../../ui/announce.js";
import { ShortName } from "../../ui/name.js";
import { h, useEffect, useRef, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { keyOf, senderOf } from "./line.js";
import { Reaction, reactionOf } from "./reactions.js";
import { freeSpace } from "./space.js";

/** @import { Said } from "../../protocol.js" */
/** @typedef {{said: Said, name: import("./reactions.js").ReactionName, x: number, y: number}} Float */

const SHOWN_MS = 2800;
/** An older one comes with a welcome, and its moment has passed. */
const FRESH_MS = 6000;
/** In a crowd the rest are only in the chat. */
const MOST_AT_ONCE = 6;
/** Half a float's width, and its height with its rise, in pixels. */
const [HALF, HEIGHT] = [44, 100];

/**
 * From the sender's seat, or else from the foot of the free space, as for a host or someone on the bench.
 * @param {Said} said @param {string | undefined} keepClear @param {number} nth Tells it from those still in the air.
 */
function originOf({ player }, keepClear, nth) {
  const { clientWidth, clientHeight } = document.documentElement;
  const seat = [...document.querySelectorAll(`[data-seat="${player}"]`)]
    .map((element) => element.getBoundingClientRect())
    .find(({ width, top, bottom }) => width && top > 0 && bottom < clientHeight);
  const { left, top, width, height } = freeSpace(keepClear);
  const x = seat ? seat.left + seat.width / 2 : left + width - HALF - ((nth * 2 * HALF) % (width - 2 * HALF));
  const y = seat ? seat.bottom + seat.height : top + Math.min(height, 2.4 * HEIGHT);
  return { x: Math.min(Math.max(x, HALF), clientWidth - HALF), y: Math.max(y, HEIGHT) };
}

/** Reactions, each for a moment. @param {import("../game.js").Props} props */
export function Floats({ room, state: { chat } }) {
  const [floats, setFloats] = useState(/** @type {Float[]} */ ([]));
  const seen = useRef(new Set());
  const sent = useRef(0);
  useEffect(() => {
    const news = chat.filter((said) => !seen.current.has(keyOf(said)) && room.now() < said.at + FRESH_MS);
    seen.current = new Set(chat.map(keyOf));
    const added = news
      .flatMap((said) => {
        const name = reactionOf(said);
        return name ? [{ said, name }] : [];
      })
      .slice(0, Math.max(0, MOST_AT_ONCE - floats.length))
      .map((float) => ({ ...float, ...originOf(float.said, room.game.keepClear, sent.current++) }));
    if (!added.length) return;
    if (!floats.length) announce(`${senderOf(added[0].said)}: ${t(`chat.${added[0].name}`)}`);
    setFloats((shown) => [...shown, ...added].slice(0, MOST_AT_ONCE));
    setTimeout(() => setFloats((shown) => shown.filter((float) => !added.includes(float))), SHOWN_MS);
  }, [chat]);
  return floats.map(({ said, name, x, y }) =>
    h(
      "p",
      { key: keyOf(said), class: "float", style: { left: `${x}px`, top: `${y}px` }, "aria-hidden": "true" },
      h(Reaction, { name }),
      h(ShortName, { name: senderOf(said) }),
    ),
  );
}
