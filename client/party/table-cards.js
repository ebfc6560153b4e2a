import { fetchInvite, typed } from "../room/invite.js";
import { button } from "../ui/button.js";
import { Fit } from "../ui/fit.js";
import { Picture } from "../ui/picture.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { partsOf, viewOf } from "./view.js";
import "./table-cards.css";

/**
 * @import { Invite } from "../protocol.js"
 * @import { Room } from "../net/room.js"
 */

const USUAL_TABLES = 20;

/** A page of cards to print and cut, one for each table. @param {import("../room/game.js").Props} props */
export default function TableCards({ room, state }) {
  const { settings, party } = viewOf(state);
  const { seats, tables, table_size: size } = settings;
  const most = tables ?? Math.floor(seats / 2);
  const guests = Math.min(seats, party.guest_list?.size ?? USUAL_TABLES * (size ?? 1));
  const [count, setCount] = useState(tables ?? Math.ceil(guests / (size ?? 1)));
  const { invites, problem } = useInvites(room, count);
  const onInput = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.value && input.reportValidity()) setCount(input.valueAsNumber);
  };
  return h(
    "main",
    { class: "party-cards" },
    h(
      "header",
      { class: "panel stack" },
      h("h1", null, t("host.cards")),
      h("p", null, t("screen.about_cards")),
      h(
        "div",
        { class: "row" },
        h(
          "label",
          { class: "field" },
          t("screen.howMany"),
          h("input", { type: "number", min: 1, max: most, defaultValue: count, onInput }),
        ),
        button(t("screen.print"), () => print(), {
          kind: "primary",
          icon: "print",
          disabled: invites.length < count,
        }),
      ),
      problem && h("p", { role: "alert" }, problem),
    ),
    h(
      "ol",
      null,
      invites.slice(0, count).map((invite, at) => tableCard(room, invite, at)),
    ),
  );
}

/** The first `count` tables' links, fetched one after another. @param {Room} room @param {number} count */
function useInvites(room, count) {
  const [invites, setInvites] = useState(/** @type {Invite[]} */ ([]));
  const [problem, setProblem] = useState("");
  useEffect(() => {
    if (invites.length >= count) return;
    const stop = new AbortController();
    fetchInvite(room, { card: String(invites.length + 1) }, { signal: stop.signal }).then(
      (invite) => {
        setProblem(invite.qr ? "" : t("screen.localOnly"));
        if (invite.qr) setInvites([...invites, invite]);
      },
      (error) => stop.signal.aborted || setProblem(error.message),
    );
    return () => stop.abort();
  }, [count, invites]);
  return { invites, problem };
}

/** @param {Room} room @param {Invite} invite @param {number} at */
function tableCard(room, { url, qr }, at) {
  return h(
    "li",
    { key: url },
    h(
      Fit,
      { class: "title" },
      h(Picture, { slot: "logo", large: true }, h(partsOf(room).Trophy, { tier: 1 })),
      h("p", null, h("bdi", null, room.state.room.settings.title || t("screen.title"))),
    ),
    h("h2", null, t.parts("party.table", { number: h("strong", null, at + 1) })),
    h("img", { src: qr ?? "", alt: t("screen.sitHere") }),
    h("p", null, t("screen.sitHere")),
    h("small", null, typed(url)),
  );
}
