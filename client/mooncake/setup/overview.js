/**
 * @import { MooncakeSettings, Plan } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 */

import { useReply } from "../../net/reply.js";
import { LineupButton } from "../../room/lineup/button.js";
import { Ways } from "../../room/ways.js";
import { button } from "../../ui/button.js";
import { Icon } from "../../ui/icon.js";
import { lazy } from "../../ui/lazy.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { HandoutButton } from "../dialogs.js";
import { Stakes } from "./summary.js";

const Prizes = lazy(() => import("./prizes.js").then((module) => module.Prizes));

const PHONE = "M7 3h10v18H7zM11 18h2";
const BOWL = "M3 12h18q-1 6-6 7v2H9v-2q-5-1-6-7zM8 6l4-3 3 4-4 3z";
const SECONDS_A_THROW = 6; // an assumption: the roll, a look at it, and the next player's tap

/** How the bowl will be played, and for what. The host chooses, and everyone else reads. @param {Props} props */
export function Overview({ room, state }) {
  const { change } = room.draft;
  const settings = /** @type {MooncakeSettings} */ (room.draft.settings);
  const { host, room: view } = state;
  const filled = Math.min(settings.fill_to ?? settings.seats, settings.seats);
  const botsWillSit = settings.fill_bots && view.players.length < filled;
  const notes = [t(`setup.by_${settings.rules}`), botsWillSit && t("setup.filledTo", { count: filled })];
  return [
    h(Ways, {
      ways: {
        phones: { icon: { path: PHONE }, name: t("setup.phones"), about: t("setup.about_phones") },
        bowl: { icon: { path: BOWL }, name: t("setup.bowl"), about: t("setup.about_bowl") },
      },
      chosen: settings.real_dice ? "bowl" : "phones",
      onChange: host
        ? (way) => change(way === "bowl" ? { real_dice: true, fill_bots: false } : { real_dice: false })
        : undefined,
    }),
    // Most of those round a real bowl never open the link, so the host seats them.
    settings.real_dice && h(LineupButton, { room, state }),
    h(
      "section",
      { class: "mc-setup lacquer stack" },
      h("h3", null, t("setup.prizes")),
      host ? h(Prizes, { room }) : h(Stakes, { prizes: settings.prizes }),
      host &&
        settings.prizes &&
        botsWillSit &&
        h(
          "div",
          { class: "callout" },
          h("p", null, t("setup.botsAdvice")),
          button(t("setup.botsOff"), () => change({ fill_bots: false })),
        ),
      h(Length, { settings, players: botsWillSit ? filled : Math.max(view.players.length, 1) }),
    ),
    h("p", { class: "mc-remarks muted" }, notes.filter(Boolean).join(" · ")),
    h(HandoutButton, { room, state }),
  ];
}

/** @param {{ settings: MooncakeSettings, players: number }} props */
function Length({ settings, players }) {
  /** @type {{ reply?: Plan, error?: string }} */
  const { reply: plan, error } = useReply("mooncake/plan", { body: { settings, players } });
  if (!plan || error) return null;
  const [throws, laps] = [Math.round(plan.throws), Math.ceil(plan.laps)];
  const minutes = Math.ceil((throws * SECONDS_A_THROW) / 60);
  return h(
    "p",
    { class: "mc-length" },
    h(Icon, { name: "clock" }),
    h(
      "span",
      null,
      t("setup.length", { throws, laps, count: players, minutes }),
      settings.limit_laps || settings.limit_minutes ? ` ${t("setup.limited")}` : "",
    ),
  );
}
