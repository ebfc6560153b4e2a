// Where a room offers notices and reminders: always in its menu, and as banners if it waits for the absent.

import { keep, kept } from "../net/kept.js";
import { Refused } from "../net/refusal.js";
import { waits } from "../room/absent.js";
import { banner, bannerButton } from "../room/banner.js";
import { ownPlayers } from "../room/game.js";
import { button } from "../ui/button.js";
import { Field, Toggle } from "../ui/controls.js";
import { IconButton } from "../ui/icon.js";
import { playerOf } from "../ui/name.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { awaited, remind, shareResult } from "./remind.js";
import { dismiss, isOn, obstacle, subscribe, turnOff, turnOn } from "./subscription.js";

/** @import { Props } from "../room/game.js" */

const MOST_IN_BANNER = 3;

/** Returns the way to turn notices on or off. @param {Props["room"]} room */
function useSwitch(room) {
  const [, redraw] = useState({});
  return async (/** @type {boolean} */ on) => {
    try {
      await (on ? turnOn : turnOff)(room);
      if (on) toast(t(isOn(room) ? "push.on" : "push.blocked"));
    } catch (error) {
      toast(error instanceof Refused ? error.message : t("push.failed"));
    }
    redraw({});
  };
}

/** @param {Props} props */
export function PushMenu({ room, state }) {
  const onChange = useSwitch(room);
  const [label, why] = [t("push.notify"), obstacle()];
  return [
    why
      ? h(Field, { label, about: t(`push.${why}`) })
      : h(Toggle, { label, about: t("push.about"), checked: isOn(room), onChange }),
    awaited(state).map((person) =>
      button(h("span", null, t.parts("push.remind", person)), () => remind({ room, state }, person), {
        icon: "bell",
      }),
    ),
    waits(state.room) &&
      state.room.phase === "finished" &&
      button(t("push.tell_finished"), () => shareResult({ room, state }), { icon: "bell" }),
  ];
}

/** @param {Props} props */
export function PushBanners({ room, state }) {
  useRenewal(room);
  const view = state.room;
  const moving = view.phase === "playing" && state.you.includes(view.turn?.player ?? 0);
  if (!waits(view) || moving || !ownPlayers(state).length) return null;
  const absent = awaited(state).filter(({ id }) => playerOf(view, id)?.away);
  const reminders = absent
    .slice(0, MOST_IN_BANNER)
    .map((person) => bannerButton(t("push.remind", person), () => remind({ room, state }, person)));
  return [
    view.phase === "playing" && h(Offer, { room }),
    absent.length > 0 && banner(t("push.waiting"), reminders),
  ];
}

/** Made once for a room. @param {Pick<Props, "room">} props */
function Offer({ room }) {
  const turn = useSwitch(room);
  const [declined, setDeclined] = useState(false);
  if (declined || obstacle() || kept(room.code).notices !== undefined) return null;
  const decline = () => {
    keep(room.code, { notices: false });
    setDeclined(true);
  };
  return h(
    "div",
    { class: "banner" },
    button(t("push.offer"), () => turn(true), { kind: "small", icon: "bell" }),
    h(IconButton, { name: "close", label: t("push.decline"), onClick: decline }),
  );
}

/** A failure here is left for the next visit to mend. @param {Props["room"]} room */
function useRenewal(room) {
  useEffect(() => {
    const seen = () => !document.hidden && isOn(room) && dismiss(room).catch(() => {});
    if (isOn(room)) subscribe(room).catch(() => {});
    seen();
    document.addEventListener("visibilitychange", seen);
    return () => document.removeEventListener("visibilitychange", seen);
  }, []);
}
