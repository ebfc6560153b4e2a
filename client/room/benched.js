import { button } from "../ui/button.js";
import { ask, Dialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** @import { Player } from "../protocol.js" */

/** @param {Player} bot @param {(bot: Player) => void} onChoose @param {string} [kind] */
const offer = (bot, onChoose, kind) =>
  button(t("room.take_over", { name: bot.name }), () => onChoose(bot), { kind });

/** @param {Player[]} bots @returns {Promise<Player | null>} */
const askWhich = (bots) =>
  ask((close) =>
    h(
      Dialog,
      { title: t("room.take_over_any"), onClose: () => close(null) },
      h(
        "div",
        { class: "stack" },
        bots.map((bot) => offer(bot, close)),
      ),
    ),
  );

/** Tells a latecomer when they will play, and offers a bot's seat, until dismissed. @param {import("./game.js").Props} props */
export function BenchedBanner({ room, state: { room: view, may } }) {
  const [dismissed, dismiss] = useState(false);
  if (dismissed) return null;
  const bots = may.take_over ? view.players.filter(({ bot }) => bot) : [];
  const takeOver = (/** @type {Player | null} */ bot) =>
    bot && room.send({ type: "take_over", player: bot.id });
  return h(
    "div",
    { class: "banner" },
    h("p", null, t(view.party ? "room.watching" : "room.benched")),
    bots.length === 1 && offer(bots[0], takeOver, "small"),
    bots.length > 1 &&
      button(t("room.take_over_any"), () => askWhich(bots).then(takeOver), { kind: "small" }),
    h(IconButton, { name: "close", label: t("room.dismiss"), onClick: () => dismiss(true) }),
  );
}
