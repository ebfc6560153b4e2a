import { MAX_CHAT_LINE } from "../../constants.js";
import { randomHex } from "../../net/random.js";
import { Icon, IconButton } from "../../ui/icon.js";
import { h, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { useWide } from "../../ui/size.js";
import { t } from "../../ui/words.js";
import { ownPlayers } from "../game.js";
import { keyOf, Line } from "./line.js";
import { REACTIONS, Reaction } from "./reactions.js";
import { placedIn, useSpace } from "./space.js";

/** @typedef {import("../game.js").Props & {close(): void, muted: boolean, setMuted(muted: boolean): void}} ChatProps */

const MUTE = "M8 5h12v11M16 16h-5l-5 4v-4H4V5M2 2l20 20";
const NEAR_END_PX = 16;
/** A narrower window has no room for both the table and the chat. */
const FOR_DOCK = 1200;
/** In a space lower than these, the reactions and then the lines give way to the field. */
const [FOR_REACTIONS, FOR_LINES] = [104, 136];

/**
 * The game goes on around it. On a wide screen the table makes room for it, and on a phone it lies over the
 * part of the table that has no dice.
 * @param {ChatProps} props
 */
export function Chat({ room, state, close, muted, setMuted }) {
  const space = useSpace(room.game.keepClear);
  const docked = useWide() && innerWidth >= FOR_DOCK;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    document.body.classList.toggle("chat-docked", docked);
    return () => document.body.classList.remove("chat-docked");
  }, [docked]);
  // A phone's keyboard would hide the table, so it waits to be asked for.
  useLayoutEffect(() => {
    const field = matchMedia("(pointer: fine)").matches && panel.current?.querySelector("input");
    (field || panel.current)?.focus();
  }, []);

  const [text, setText] = useState("");
  const [sent, setSent] = useState(0);
  const onSubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setText("");
    setSent(sent + 1);
    // The button is about to be disabled, and would take the focus with it.
    if (document.activeElement?.matches("button")) panel.current?.focus();
    if (!(await room.attempt({ type: "say", id: randomHex(8), text }))) setText((since) => since || text);
  };
  const react = (/** @type {string} */ text) => {
    room.send({ type: "say", id: randomHex(8), text, reaction: true });
    if (!docked) close();
  };

  const own = ownPlayers(state);
  const silenced = own.some((player) => player.muted) ? "muted" : !own.length && !state.host && "not_seated";
  const height = docked ? Infinity : space.height;
  const reaction = (/** @type {(typeof REACTIONS)[number]} */ name) =>
    h(
      "button",
      { class: "icon-button", title: t(`chat.${name}`), onClick: () => react(name) },
      h(Reaction, { name }),
    );
  return h(
    "section",
    {
      ref: panel,
      class: docked ? "chat paper docked" : "chat paper",
      style: placedIn(space),
      role: "dialog",
      "aria-label": t("room.chat"),
      tabIndex: -1,
      onKeyDown: (/** @type {KeyboardEvent} */ event) =>
        event.key === "Escape" && !event.isComposing && close(),
    },
    height >= FOR_LINES && h(Log, { key: sent, state, muted }),
    height >= FOR_REACTIONS &&
      h(
        "div",
        { class: "reactions" },
        !silenced && REACTIONS.map(reaction),
        h(
          "button",
          {
            class: "icon-button",
            title: t("chat.mute"),
            "aria-label": t("chat.mute"),
            "aria-pressed": muted,
            onClick: () => setMuted(!muted),
          },
          h(Icon, { path: MUTE }),
        ),
      ),
    h(
      "form",
      { onSubmit },
      silenced
        ? h("p", { class: "muted" }, t(`refusal.${silenced}`))
        : [
            h("input", {
              "aria-label": t("chat.message"),
              placeholder: t("chat.message"),
              value: text,
              maxLength: MAX_CHAT_LINE,
              enterkeyhint: "send",
              onInput: (event) => setText(event.currentTarget.value),
            }),
            h("button", { class: "button primary", disabled: !text.trim() }, t("chat.send")),
          ],
      h(IconButton, { name: "close", label: t("ui.close"), onClick: close }),
    ),
  );
}

/** It begins at its end, and follows new lines unless the reader has scrolled up. @param {Pick<ChatProps, "state" | "muted">} props */
function Log({ state, muted }) {
  const ref = useRef(/** @type {HTMLDivElement | null} */ (null));
  const putAt = useRef(0);
  // Measured before a new line is drawn. A log that has only become lower is still where it was put.
  const box = ref.current;
  const following =
    !box || box.scrollTop + NEAR_END_PX > Math.min(putAt.current, box.scrollHeight - box.clientHeight);
  useLayoutEffect(() => {
    if (!following || !ref.current) return;
    ref.current.scrollTo(0, ref.current.scrollHeight);
    putAt.current = ref.current.scrollTop;
  });
  const own = ownPlayers(state).map(({ id }) => id);
  return h(
    "div",
    { class: "chat-log", role: "log", "aria-label": t("chat.messages"), tabIndex: 0, ref },
    muted || !state.chat.length
      ? h("p", { class: "muted" }, t(muted ? "chat.hidden" : "chat.empty"))
      : state.chat.map((said) =>
          h(Line, { key: keyOf(said), view: state.room, said, own: own.includes(said.player ?? 0) }),
        ),
  );
}
