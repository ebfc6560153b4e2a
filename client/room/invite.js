import { api } from "../net/api.js";
import { button } from "../ui/button.js";
import { copy } from "../ui/clipboard.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @import { Room } from "../net/room.js" */

/** The link and QR code that work for a guest, once known. @param {Room} room */
export function useInvite(room) {
  const [invite, setInvite] = useState(/** @type {import("../protocol.js").Invite | null} */ (null));
  const live = room.connection === "live";
  useEffect(() => {
    const query = new URLSearchParams({ base: document.baseURI });
    // If it fails the code alone is shown, and the next connection asks again.
    if (live) api(`rooms/${room.code}/invite?${query}`).then(setInvite, () => {});
  }, [live]);
  return invite;
}

/** @param {{url: string, label: string}} props */
export function CopyLink({ url, label }) {
  return h(
    "div",
    { class: "entry" },
    h("input", {
      readOnly: true,
      value: url,
      "aria-label": label,
      onFocus: (event) => event.currentTarget.select(),
    }),
    button(t("room.copy"), () => copy(url), { icon: "copy" }),
  );
}

/** @param {{room: Room}} props */
export function Invite({ room }) {
  const invite = useInvite(room);
  const code = (/** @type {string} */ text) => h("code", null, text);
  const share = () => navigator.share({ url: invite?.url }).catch(() => {}); // cancelling rejects
  return h(
    "div",
    { class: "stack invite" },
    h(
      "div",
      { class: "invite-code" },
      h(
        "div",
        null,
        h("p", { class: "muted" }, t("room.code")),
        h("strong", { translate: false }, room.code),
        invite?.qr && "share" in navigator && button(t("room.share"), share, { kind: "small" }),
      ),
      invite?.qr && h("img", { src: invite.qr, alt: t("room.qr") }),
    ),
    invite && h(CopyLink, { url: invite.url, label: t("room.link") }),
    invite &&
      !invite.qr &&
      h(
        "div",
        { class: "invite-advice callout" },
        h("b", null, t("room.only_here")),
        h(
          "p",
          null,
          t.parts("room.open_up", {
            host: code("--host 0.0.0.0"),
            url: code("--public-url"),
            variable: code("DICEHALL_PUBLIC_URL"),
          }),
        ),
      ),
  );
}
