import { announce } from "../../ui/announce.js";
import { useSecondsLeft } from "../../ui/countdown.js";
import { h, useEffect } from "../../ui/preact.js";
import { ownPlayers } from "../game.js";
import { Chat } from "./chat.js";
import { Floats } from "./floats.js";
import { keyOf, Line, senderOf } from "./line.js";
import { placedIn, useSpace } from "./space.js";
import "./banter.css";

/** @import { Said } from "../../protocol.js" */
/** @import { Props } from "../game.js" */

const BUBBLE_MS = 5000;
const MOST_BUBBLES = 2;

/**
 * All that people say, at the table: the chat while it is open, bubbles while it is not, and reactions.
 * @param {import("./chat.js").ChatProps & {open: boolean, unread: Said[]}} props
 */
export default function Banter({ open, unread, ...props }) {
  const { room, state, muted } = props;
  const own = ownPlayers(state).map(({ id }) => id);
  const news = unread.filter(({ player }) => !own.includes(player ?? 0));
  return [
    open ? h(Chat, props) : news.length > 0 && h(Latest, { room, state, news }),
    !muted && h(Floats, { room, state }),
  ];
}

/** @param {Props & {news: Said[]}} props */
function Latest({ room, state, news }) {
  const latest = news[news.length - 1];
  useSecondsLeft(room, latest.at + BUBBLE_MS);
  const fresh = news.filter(({ at }) => room.now() < at + BUBBLE_MS).slice(-MOST_BUBBLES);
  useEffect(() => void (fresh.length && announce(`${senderOf(latest)}: ${latest.text}`)), [keyOf(latest)]);
  return fresh.length > 0 && h(Bubbles, { room, state, lines: fresh });
}

/** @param {Props & {lines: Said[]}} props */
function Bubbles({ room, state, lines }) {
  return h(
    "div",
    { class: "bubbles", style: placedIn(useSpace(room.game.keepClear)) },
    lines.map((said) => h(Line, { key: keyOf(said), view: state.room, said })),
  );
}
