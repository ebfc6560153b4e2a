// Who is in charge of the room, and how that is kept or changed.

import { keep, kept } from "../net/kept.js";
import { Countdown } from "../ui/countdown.js";
import { confirm, show } from "../ui/dialog.js";
import { nameList, nameOf } from "../ui/name.js";
import { h, useEffect, useRef, useState } from "../ui/preact.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";
import { useSitOut } from "./absent.js";
import { banner, bannerButton } from "./banner.js";
import { hasRealDice, peopleOf } from "./game.js";
import { linkName, PersonalLink } from "./personal-link.js";
import { confirmStart } from "./start.js";

/** @import { Props } from "./game.js" */

/** Explain, and ask to act as host. Resolves to whether the person agreed. @param {Props["room"]} room */
export async function inherit(room) {
  const text = t(room.state.room.host_away ? "room.inherit_now" : "room.inherit_later");
  const sure = await confirm({ title: t("room.inherit"), text, yes: t("room.inherit") });
  if (sure) room.send({ type: "inherit" });
  return sure;
}

/** For the room's own host, those who are acting in their place. @param {Props["state"]} state */
export const heirsOf = ({ may, room }) => (may.own_room ? peopleOf(room).filter(({ acting }) => acting) : []);

/** @param {Props["state"]["room"]} view */
const lacksScorekeeper = (view) =>
  hasRealDice(view) && view.host_away && !view.players.some(({ captain, away }) => captain && !away);

/** @param {Props} props */
export function HostBanner({ room, state }) {
  const { room: view, may, host } = state;
  const { inheritance, phase } = view;
  const acting = host && !may.own_room;
  const { sit_out } = useSitOut(state);
  useRoleToasts(acting, host, phase === "playing");
  const here = bannerButton(t("room.here_i_am"), () => room.send({ type: "back" }));

  if (inheritance) {
    const params = {
      name: nameOf(view, inheritance.player),
      time: h(Countdown, { room, until: inheritance.at }),
    };
    return banner(t.parts(host ? "room.are_you_there" : "room.host_asked", params), host && here);
  }
  const heirs = heirsOf(state);
  if (heirs.length) return banner(t.parts("room.run_by", { names: nameList(heirs) }), here);
  const offer = may.inherit && bannerButton(t("room.inherit"), () => inherit(room));
  // During a game the table needs the space, and the menu has the same. Only a real bowl stops without its host.
  if (phase === "playing") return offer && lacksScorekeeper(view) && banner(t("room.no_scorekeeper"), offer);
  if (acting) return banner(t("room.acting"));
  if (host || !may.start) return null;
  const startAnyway = async () => {
    const question = {
      title: t("room.start_anyway"),
      text: t("room.start_anyway_text"),
      yes: t("room.start"),
    };
    if ((await confirm(question)) && (await confirmStart(room)))
      room.send({ type: "start", game: view.games + 1, sit_out });
  };
  return banner(
    t("room.host_away"),
    phase === "lobby" && bannerButton(t("room.start_anyway"), startAnyway),
    offer,
  );
}

/** @param {boolean} acting @param {boolean} host @param {boolean} playing Otherwise a banner says it. */
function useRoleToasts(acting, host, playing) {
  const wasActing = useRef(false);
  useEffect(() => {
    if (acting && playing) toast(t("room.acting"));
    else if (wasActing.current && !host) toast(t("room.acting_over"));
    wasActing.current = acting;
  }, [acting]);
}

/** Browsers may clear their storage sooner than a room with guests or prizes at stake is needed. @param {Props} props */
export function RecoveryBanner({ room, state }) {
  const { party, phase, settings } = state.room;
  const [offered, setOffered] = useState(kept(room.code).linkOffered);
  const atStake = party || room.game.hasRealPrizes?.(settings);
  if (offered || !atStake || phase !== "lobby" || !state.may.own_room) return null;
  const dismiss = () => {
    keep(room.code, { linkOffered: true });
    setOffered(true);
  };
  const reveal = () => show({ title: linkName(state) }, h(PersonalLink, { room, state })).then(dismiss);
  return banner(
    t("room.keep_link"),
    bannerButton(t("room.show_link"), reveal),
    bannerButton(t("room.not_now"), dismiss),
  );
}
