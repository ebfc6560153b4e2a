/** @import { Props } from "../../room/game.js" */
import "./tickets.css";
import { api } from "../../net/api.js";
import { useReply } from "../../net/reply.js";
import { CopyLink, linkQuery } from "../../room/invite.js";
import { button } from "../../ui/button.js";
import { confirm, show } from "../../ui/dialog.js";
import { Failure } from "../../ui/failure.js";
import { h } from "../../ui/preact.js";
import { toast } from "../../ui/toast.js";
import { t } from "../../ui/words.js";

/** Opens the link by which a host makes people helpers. @param {Pick<Props, "room">} props */
export function HelpersButton({ room }) {
  const title = t("handout.helpers");
  return button(title, () => show({ title }, h(HelperLink, { room })), { icon: "people" });
}

/** @param {Pick<Props, "room">} props */
function HelperLink({ room: { code, token } }) {
  const path = `rooms/${code}/helper-link?${linkQuery()}`;
  /** @type {{ reply?: import("../../protocol.js").Invite, error?: string, again(): void }} */
  const { reply, error, again } = useReply(path, { token });
  const renew = async () => {
    const title = t("handout.renew");
    if (await confirm({ title, text: t("handout.renewAsk"), yes: title, danger: true }))
      api(path, { method: "POST", token }).then(again, ({ message }) => toast(message));
  };
  return h(
    "div",
    { class: "stack" },
    h("p", null, t("handout.aboutHelpers")),
    h(Failure, { error, again }),
    reply && [
      reply.qr && h("div", { class: "mc-ticket" }, h("img", { src: reply.qr, alt: t("handout.helperLink") })),
      h(CopyLink, { url: reply.url, label: t("handout.helperLink") }),
      !location.pathname.endsWith("/desk") &&
        h("a", { class: "button", href: `r/${code}/desk` }, t("handout.openDesk")),
      button(t("handout.renew"), renew),
    ],
  );
}
