import { Avatar } from "../ui/avatar.js";
import { confetti } from "../ui/confetti.js";
import { Icon } from "../ui/icon.js";
import { playerOf } from "../ui/name.js";
import { h, useEffect } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { partsOf } from "./view.js";

/** @import { Room } from "../net/room.js" */
/** @import { Feat } from "../protocol.js" */

/** @param {string} name */
const longestWord = (name) => Math.max(...name.split(/[\s-]/).map((word) => word.length));

/** The first three, sized by the font. @param {{room: Room, people: {id: number, name: string}[]}} props */
export function Podium({ room, people }) {
  useEffect(() => confetti(), []);
  const step = (/** @type {{id: number, name: string}} */ { id, name }, /** @type {number} */ at) =>
    h(
      "li",
      null,
      at === 0 && h(Icon, { name: "crown" }),
      h("bdi", { style: { "--letters": longestWord(name) } }, name),
      h(Avatar, { player: playerOf(room.state.room, id) ?? { id }, absent: false }),
      h(
        "span",
        { class: "party-step" },
        h(partsOf(room).Trophy, { tier: at + 1 }),
        t(/** @type {"party.place1"} */ (`party.place${at + 1}`)),
      ),
    );
  return h("ol", { class: "party-podium", "aria-label": t("party.podium") }, people.map(step));
}

/** @param {{room: Room, feat: Feat}} props */
export function BestThrow({ room, feat }) {
  return h(
    "section",
    { class: "party-best" },
    h("h2", null, t("party.best")),
    h(partsOf(room).Dice, { dice: feat.mark.dice }),
    h(
      "p",
      { class: "row" },
      h("strong", null, h("bdi", null, feat.name)),
      " ",
      h("span", null, partsOf(room).markName(feat.mark)),
    ),
  );
}
