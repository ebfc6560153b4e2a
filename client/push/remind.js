// Calling a friend back: by a notice if they get them, and otherwise by a message to share.

import { api } from "../net/api.js";
import { kindOf } from "../room/game.js";
import { useInvite } from "../room/invite.js";
import { button } from "../ui/button.js";
import { copy } from "../ui/clipboard.js";
import { show } from "../ui/dialog.js";
import { playerOf } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @import { Props } from "../room/game.js" */
/** @typedef {{id: number, name: string}} Person */

/** The other people for whom the game waits. @param {Props["state"]} state @returns {Person[]} */
export function awaited({ room: view, you }) {
  if (view.phase !== "playing" || view.paused) return [];
  const players = view.board?.awaited ?? [playerOf(view, view.turn?.player)];
  return players.flatMap((player) => (player && !player.bot && !you.includes(player.id) ? [player] : []));
}

/** @param {Props} props @param {Person} person */
export async function remind({ room, state }, { id, name }) {
  /** @type {import("../protocol.js").ReminderOutcome | void} */
  const answer = await api(`rooms/${room.code}/remind`, { token: room.token, body: { player: id } }).catch(
    ({ message }) => toast(message),
  );
  if (!answer) return;
  if (answer.outcome !== "unsubscribed") return toast(t(`push.${answer.outcome}`, { name }));
  const text = t("push.turn_message", { name, game: t(`ui.${kindOf(state.room)}`) });
  show({ title: t("push.share") }, h(Message, { room, text, why: t.parts("push.unsubscribed", { name }) }));
}

/** @param {Props} props */
export function shareResult({ room, state }) {
  const text = t("push.finished_message", { game: t(`ui.${kindOf(state.room)}`) });
  show({ title: t("push.share") }, h(Message, { room, text }));
}

/** @param {Pick<Props, "room"> & {text: string, why?: import("../ui/preact.js").ComponentChildren}} props */
function Message({ room, text, why }) {
  const link = useInvite(room)?.url ?? new URL(`r/${room.code}`, document.baseURI).href;
  const message = `${text} ${link}`;
  const share = () => navigator.share({ text: message }).catch(() => {}); // cancelling rejects
  return h(
    "div",
    { class: "stack" },
    why && h("p", null, why),
    h(
      "div",
      { class: "callout stack" },
      h("p", null, text),
      h("input", { readOnly: true, value: link, "aria-label": t("room.link") }),
    ),
    h(
      "div",
      { class: "row dialog-actions" },
      button(t("room.copy"), () => copy(message), { icon: "copy" }),
      "share" in navigator && button(t("room.share"), share, { kind: "primary" }),
    ),
  );
}
