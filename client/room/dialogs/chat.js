import { MAX_CHAT_LINE } from "../../constants.js";
import { randomHex } from "../../net/random.js";
import { announce } from "../../ui/announce.js";
import { Toggle } from "../../ui/controls.js";
import { useSecondsLeft } from "../../ui/countdown.js";
import { h, useEffect, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { load, save } from "../../ui/storage.js";
import { t } from "../../ui/words.js";
import { ownPlayers } from "../game.js";
import { REACTIONS, Reaction } from "./reactions.js";

/** @import { Said } from "../../protocol.js" */
/** @import { Props } from "../game.js" */

const BUBBLE_MS = 5000;
const NEAR_END_PX = 16;

/** @param {Said} said */
const reactionOf = (said) => said.reaction && REACTIONS.find((name) => name === said.text);

/** @param {Said} said @param {boolean} [own] */
function line(said, own) {
  const reaction = reactionOf(said);
  return h(
    "p",
    { key: `${said.player} ${said.id}`, class: own ? "said own" : "said" },
    h("b", null, h("bdi", null, said.name || t("menu.host"))),
    " ",
    reaction ? h(Reaction, { name: reaction }) : h("bdi", null, said.text),
  );
}

/** What was just said, over the table. @param {Pick<Props, "room"> & {news: Said[]}} props */
export function Bubbles({ room, news }) {
  const latest = news[news.length - 1];
  useSecondsLeft(room, latest.at + BUBBLE_MS);
  useEffect(() => {
    const reaction = reactionOf(latest);
    announce(`${latest.name || t("menu.host")}: ${reaction ? t(`menu.${reaction}`) : latest.text}`);
  }, [latest.id]);
  const fresh = news.filter(({ at }) => room.now() < at + BUBBLE_MS).slice(-3);
  return h(
    "div",
    { class: "bubbles" },
    fresh.map((said) => line(said)),
  );
}

/** @param {Props & {close(): void}} props */
export function Chat({ room, state, close }) {
  const [text, setText] = useState("");
  const [muted, setMuted] = useState(load("chat.muted", false));
  const log = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Measured before a new line is drawn: whoever has scrolled up is left where they are.
  const box = log.current;
  const atEnd = !box || box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END_PX;
  const toEnd = () => void log.current?.scrollTo(0, log.current.scrollHeight);
  useEffect(toEnd, []); // the dialog has no size until it has opened
  useLayoutEffect(() => void (atEnd && toEnd()), [state.chat.at(-1), muted]);
  const own = ownPlayers(state);
  const silenced = own.some((player) => player.muted) ? "muted" : !own.length && !state.host && "not_seated";

  const onSubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setText("");
    toEnd();
    if (!(await room.attempt({ type: "say", id: randomHex(8), text }))) setText((since) => since || text);
  };
  const react = (/** @type {string} */ text) => {
    room.send({ type: "say", id: randomHex(8), text, reaction: true });
    close();
  };
  const mute = () => {
    save("chat.muted", !muted);
    setMuted(!muted);
  };
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "chat-log", role: "log", "aria-label": t("menu.messages"), tabIndex: 0, ref: log },
      muted || !state.chat.length
        ? h("p", { class: "muted" }, t(muted ? "menu.chat_hidden" : "menu.chat_empty"))
        : state.chat.map((said) =>
            line(
              said,
              own.some(({ id }) => id === said.player),
            ),
          ),
    ),
    silenced
      ? h("p", { class: "muted" }, t(`refusal.${silenced}`))
      : [
          h(
            "div",
            { class: "reactions" },
            REACTIONS.map((name) =>
              h(
                "button",
                { class: "icon-button", title: t(`menu.${name}`), onClick: () => react(name) },
                h(Reaction, { name }),
              ),
            ),
          ),
          h(
            "form",
            { class: "entry", onSubmit },
            h("input", {
              "aria-label": t("menu.message"),
              placeholder: t("menu.message"),
              value: text,
              maxLength: MAX_CHAT_LINE,
              onInput: (event) => setText(event.currentTarget.value),
            }),
            h("button", { class: "button primary", disabled: !text.trim() }, t("menu.send")),
          ),
        ],
    h(Toggle, { label: t("menu.hide_chat"), checked: muted, onChange: mute }),
  );
}
