import { kept } from "../net/kept.js";
import { useEvents } from "../net/room.js";
import { useSecondsLeft } from "../ui/countdown.js";
import { lazy } from "../ui/lazy.js";
import { nameOf, playerOf } from "../ui/name.js";
import { h, useEffect, useRef } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { waits } from "./absent.js";
import { banner, bannerButton } from "./banner.js";
import { BenchedBanner } from "./benched.js";
import { hasRealDice, isCrowd } from "./game.js";
import { HostBanner, heirsOf, RecoveryBanner } from "./host-banners.js";

/** @import { ToServer } from "../protocol.js" */
/** @import { Props } from "./game.js" */
/** @import { ComponentChildren } from "../ui/preact.js" */

// A host may call a stand-in at once, but is not prompted to before this.
const PATIENCE_MS = 30_000;

const PushBanners = lazy(() => import("../push/controls.js").then((m) => m.PushBanners));
const Requests = lazy(() => import("../party/host/requests.js").then((m) => m.Requests));

/** @param {Props["room"]} room */
function troubleOf({ connection, storeDown, state }) {
  if (connection === "blocked") return t("room.blocked");
  if (storeDown) return t("room.store_down");
  if (connection !== "reconnecting") return null;
  return t(state && state.you.length + state.benched.length > 0 ? "room.reconnecting" : "room.not_connected");
}

/** @param {Pick<Props, "room">} props */
export function LinkBanner({ room }) {
  const trouble = troubleOf(room);
  return h("div", { role: "status" }, trouble && h("p", { class: "banner trouble" }, trouble));
}

/** Whatever holds up the game or this player, each with its remedy. @param {Props & {onSit?: () => void}} props */
export function Banners({ room, state, onSit }) {
  const view = state.room;
  const playing = view.phase === "playing";
  usePresenceToasts({ room, state });
  /** @type {(label: ComponentChildren, command: ToServer) => ComponentChildren} */
  const sender = (label, command) => bannerButton(label, () => room.send(command));
  // A host who is asked whether they are there needs no second button for the same answer.
  const asked = (state.host && view.inheritance) || heirsOf(state).length > 0;
  const listed = view.party?.guest_list;
  // A guest who is out of the party has no stand-in.
  const atTable = (/** @type {number} */ id) => !view.party || view.table?.order.includes(id);
  const idle = view.players.filter(({ id, idle }) => idle && state.you.includes(id) && atTable(id));

  return [
    h(LinkBanner, { room }),
    h(
      "div",
      { class: "banners", "aria-live": "polite" },
      view.rehearsal && banner(t("room.rehearsal")),
      view.paused &&
        !view.party?.next_at && // a held break says so itself
        banner(
          t("room.paused"),
          state.may.pause && sender(t("room.resume"), { type: "pause", paused: false }),
        ),
      playing &&
        idle.length > 0 &&
        !asked &&
        banner(
          t.parts("room.stand_in", { name: idle.map(({ name }) => name).join(", ") }),
          sender(t("room.back"), { type: "back" }),
        ),
      playing && state.benched.length > 0 && h(BenchedBanner, { room, state }),
      onSit && banner(t("room.watching"), bannerButton(t("room.sit"), onSit)),
      h(Abandoned, { view }),
      h(HostBanner, { room, state }),
      h(RecoveryBanner, { room, state }),
      (waits(view) || kept(room.code).notices) && h(PushBanners, { room, state }),
      listed && state.host && state.claims.length + state.walk_ins.length > 0 && h(Requests, { room, state }),
      state.may.approve &&
        !listed &&
        state.claims
          .slice(0, 3)
          .map(({ player, pin }) =>
            banner(
              t.parts("room.claimed", { name: nameOf(view, player), pin: h("b", null, pin) }),
              sender(t("room.approve"), { type: "approve", player, pin }),
              sender(t("room.decline"), { type: "approve", player, pin, approved: false }),
            ),
          ),
      state.may.nudge_after !== null && !view.party && !hasRealDice(view) && h(Nudge, { room, state }),
    ),
  ];
}

/** @param {Props} props */
function Nudge({ room, state: { room: view, you, may } }) {
  const { turn } = view;
  const player = playerOf(view, turn?.player);
  const patience = useSecondsLeft(room, turn ? turn.since + Math.max(PATIENCE_MS, may.nudge_after ?? 0) : 0);
  if (patience || view.paused || !turn || !player) return null;
  if (player.bot || player.away || player.idle || you.includes(player.id)) return null;
  const onClick = () => room.send({ type: "nudge", step: turn.step });
  return banner(t.parts("room.waiting_for", { name: player.name }), bannerButton(t("room.nudge"), onClick));
}

/** Read from the view and not the event, which a sleeping phone misses. @param {{view: Props["state"]["room"]}} props */
function Abandoned({ view }) {
  const played = useRef(0);
  const abandoned = view.void.includes(played.current) && !view.settings.local;
  const inLobby = view.phase === "lobby";
  useEffect(() => {
    if (view.phase !== "playing") return;
    if (abandoned) toast(t("room.abandoned"));
    played.current = view.rehearsal ? 0 : view.games;
  }, [view.phase, view.games]);
  return abandoned && inLobby ? banner(t("room.abandoned")) : null;
}

/** Tell the table of those who arrive late, drop out or return. @param {Props} props */
function usePresenceToasts({ room, state }) {
  useEvents(room, (event) => {
    if ((event.type !== "updated" && event.type !== "joined") || state.room.phase !== "playing") return;
    const { id, name, bot, away, idle } = event.player;
    const before = playerOf(state.room, id);
    if (isCrowd(state.room) || hasRealDice(state.room) || bot || state.you.includes(id)) return;
    const gone = !idle && waits(state.room) ? "room.has_left" : "room.has_gone";
    // Someone with no seat yet would be told of their own arrival.
    if (!before && state.you.length) toast(t("room.has_come", { name }));
    else if (before && (away || idle) !== (before.away || before.idle))
      toast(t(away || idle ? gone : "room.has_returned", { name }));
  });
}
