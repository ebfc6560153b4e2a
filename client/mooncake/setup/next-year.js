/** @import { NextYear } from "../../protocol.js" */
import { useReply } from "../../net/reply.js";
import { CopyLink, linkQuery } from "../../room/invite.js";
import { button } from "../../ui/button.js";
import { show } from "../../ui/dialog.js";
import { h, useEffect } from "../../ui/preact.js";
import { save } from "../../ui/storage.js";
import { t } from "../../ui/words.js";

/**
 * Gives the link from which next year's host starts. With `remember`, this browser's home page offers it too.
 * @param {Pick<import("../../room/game.js").Props, "room"> & { remember?: boolean }} props
 */
export const NextYearButton = ({ room, remember }) => [
  button(t("nextYear.button"), () => show({ title: t("nextYear.button") }, h(Link, { room })), {
    icon: "link",
  }),
  remember && h(Link, { room, hidden: true }),
];

/** @param {Pick<import("../../room/game.js").Props, "room"> & { hidden?: boolean }} props */
function Link({ room, hidden }) {
  /** @type {{ reply?: NextYear, error?: string }} */
  const { reply, error } = useReply(`rooms/${room.code}/next-year?${linkQuery()}`);
  useEffect(() => void (reply && save("lastBowl", reply.saved)), [reply]);
  if (hidden) return null;
  return h(
    "div",
    { class: "stack" },
    h("p", null, t("nextYear.about")),
    reply ? h(CopyLink, { url: reply.url, label: t("nextYear.link") }) : h("p", { role: "status" }, error),
  );
}
