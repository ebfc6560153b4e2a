import { api } from "../net/api.js";
import { button } from "../ui/button.js";
import { copy } from "../ui/clipboard.js";
import { Select } from "../ui/controls.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { load } from "../ui/storage.js";
import { useStored } from "../ui/stored.js";
import { t } from "../ui/words.js";

/** @import { Room } from "../net/room.js" */
/** @import { Invite as Invitation } from "../protocol.js" */

const NETWORK = "network";

/** A link as someone would type it. @param {string} url */
export const typed = (url) => url.replace(/^https?:\/\//, "");

/** The query by which the server makes a link that works on other devices. @param {Record<string, string>} [more] */
export const linkQuery = (more) =>
  new URLSearchParams({ base: document.baseURI, network: load(NETWORK, ""), ...more });

/** @param {Room} room @param {{card?: string}} more @param {{signal?: AbortSignal}} [options] @returns {Promise<Invitation>} */
export function fetchInvite(room, more, options) {
  return api(`rooms/${room.code}/invite?${linkQuery(more)}`, options);
}

/** The link and QR code that work for a guest, once known. @param {Room} room */
export function useInvite(room) {
  const [invite, setInvite] = useState(/** @type {Invitation | null} */ (null));
  const [network] = useStored(NETWORK, "");
  const live = room.connection === "live";
  useEffect(() => {
    // If it fails the code alone is shown, and the next connection asks again.
    if (live) fetchInvite(room, {}).then(setInvite, () => {});
  }, [live, network]);
  return invite;
}

/** For a host on the server's own machine, when that is on several networks. @param {{invite: Invitation}} props */
function NetworkPicker({ invite: { url, networks = [] } }) {
  const [, choose] = useStored(NETWORK, "");
  if (networks.length < 2) return null;
  return h(Select, {
    label: t("room.network"),
    value: networks.find(({ root }) => url.startsWith(root)),
    options: networks,
    name: ({ name, root }) => `${new URL(root).hostname} · ${name}`,
    onChange: ({ root }) => choose(root),
  });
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

/** The link alone, which a tap copies. One that works only on this computer is left for `Invite` to explain. @param {{room: Room}} props */
export function InviteLink({ room }) {
  const invite = useInvite(room);
  if (!invite?.qr) return null;
  const look = /** @type {const} */ ({ kind: "small invite-link", icon: "copy", title: t("room.copy") });
  return button(h("bdi", null, typed(invite.url)), () => copy(invite.url), look);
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
      ),
      invite?.qr && h("img", { src: invite.qr, alt: t("room.qr") }),
    ),
    invite && h(CopyLink, { url: invite.url, label: t("room.link") }),
    invite?.qr && "share" in navigator && button(t("room.share"), share, { kind: "primary" }),
    invite && h(NetworkPicker, { invite }),
    invite &&
      !invite.qr &&
      h(
        "div",
        { class: "invite-advice callout" },
        h("b", null, t("room.only_here")),
        room.state.host &&
          h(
            "details",
            null,
            h("summary", null, t("room.how_to_open")),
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
      ),
  );
}
