import { Arrivals } from "../../room/arrivals.js";
import { typed, useInvite } from "../../room/invite.js";
import { namedPrizes } from "../../room/named-prizes.js";
import { Fit } from "../../ui/fit.js";
import { Picture, slotOf } from "../../ui/picture.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { HeadCount } from "../lobby.js";
import { titleOf } from "./frame.js";
import { usePage } from "./pages.js";

/** @import { Props } from "../../room/game.js" */

const PHOTOS_A_PAGE = 4;

/** Before the start: how to join, how many have, and what there is to win. @param {Props} props */
export function Welcome({ room, state }) {
  const { locked, pictures, party, players } = state.room;
  const invite = useInvite(room);
  const join = () => {
    if (locked) return h("h2", null, t("screen.locked"));
    if (!invite?.qr) return invite && h("p", null, t("screen.localOnly"));
    return [
      h("h2", null, t("screen.scan")),
      h("img", { src: invite.qr, alt: t("screen.scan") }),
      h("p", null, typed(invite.url)),
    ];
  };
  const photos = namedPrizes(state.room.settings).filter((name) => slotOf({ name }) in pictures);
  return [
    h(
      "div",
      { class: "party-greeting" },
      h(Picture, { slot: "logo", large: true }),
      h(Fit, null, h("h1", null, h("bdi", null, titleOf(state.room)))),
      h(
        "div",
        { class: "emblem" },
        photos.length ? h(Photos, { photos }) : room.game.Centrepiece && h(room.game.Centrepiece, null),
      ),
      party ? h(HeadCount, { count: party.people }) : h(Arrivals, { players }),
    ),
    h(
      "section",
      { class: "lacquer party-join" },
      join(),
      !locked && h("p", null, t("room.code"), " ", h("strong", null, room.code)),
    ),
  ];
}

/** @param {{photos: string[]}} props */
function Photos({ photos }) {
  const photo = (/** @type {string} */ name) =>
    h(
      "li",
      { key: name },
      h(Picture, { slot: slotOf({ name }), large: true }),
      h(Fit, null, h("bdi", null, name)),
    );
  return h("ul", { class: "party-photos" }, usePage(photos, PHOTOS_A_PAGE).items.map(photo));
}
