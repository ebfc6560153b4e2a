import { Icon } from "../../ui/icon.js";
import { lazy } from "../../ui/lazy.js";
import { h, useEffect, useRef, useState } from "../../ui/preact.js";
import { useStored } from "../../ui/stored.js";
import { t } from "../../ui/words.js";

const Banter = lazy(() => import("./banter.js"));

/** Opens the chat, and counts the lines that this browser has not read. @param {import("../game.js").Props} props */
export function ChatButton({ room, state }) {
  const [open, setOpen] = useState(false);
  const [muted, setMuted] = useStored("chat.muted", false);
  const [stored, setRead] = useStored(`chat.read.${room.code}`, 0);
  const read = stored || state.now; // what was said before a first visit is no news
  const latest = state.chat.at(-1)?.at ?? 0;
  useEffect(() => void ((open || !stored) && setRead(open ? Math.max(read, latest) : read)), [open, latest]);
  const ref = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const close = () => {
    setOpen(false);
    ref.current?.focus();
  };
  const unread = open || muted ? [] : state.chat.filter(({ at, reaction }) => at > read && !reaction);
  return h(
    "span",
    { "data-badge": unread.length || null },
    h(
      "button",
      { ref, class: "bar-button", "aria-expanded": open, onClick: () => setOpen(!open) },
      h(Icon, { name: "chat" }),
      t("room.chat"),
    ),
    (open || latest > 0) && h(Banter, { room, state, open, close, muted, setMuted, unread }),
  );
}
