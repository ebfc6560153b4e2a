import { IconButton } from "../ui/icon.js";
import { ShortName } from "../ui/name.js";
import { h } from "../ui/preact.js";
import { useWakeLock } from "../ui/wake-lock.js";
import { t } from "../ui/words.js";
import { HeadCount } from "./lobby.js";
import { Break } from "./outcome.js";
import { BestThrow, Podium } from "./podium.js";
import { Bracket, Qualifiers } from "./screen/bracket.js";
import { Feats } from "./screen/feats.js";
import { JoinLine, Welcome } from "./screen/join.js";
import { TableGrid } from "./screen/table-grid.js";
import { Backdrop, partsOf, roundName, viewOf } from "./view.js";
import "./screen/screen.css";
import "./screen/scenes.css";

/** @import { Props } from "../room/game.js" */

/** The party on a projector. It only ever listens. @param {Props} props */
export default function Screen(props) {
  const { room, state } = props;
  useWakeLock(true); // nobody touches a projector's laptop
  const { phase, party, table, paused, locked, rehearsal } = viewOf(state);
  const scene =
    phase !== "playing" ? phase : party.final ? "final" : party.next_at === null ? "round" : "break";
  const joinable = scene === "round" && party.round === 1 && !locked;
  return h(
    "main",
    { class: "party-screen", "data-scene": scene },
    h("h1", { class: "visually-hidden" }, t("screen.title")),
    h(Backdrop, { room, bare: phase === "playing" }),
    rehearsal && h("p", { class: "party-rehearsal" }, t("room.rehearsal")),
    phase === "playing" &&
      party.round > 0 &&
      h(
        "header",
        null,
        h("h2", null, roundName(party)),
        !party.final && h("p", null, t("party.finished", { ...party })),
        party.final && table && h(partsOf(room).Progress, { room, state, table }),
        paused && scene !== "break" && h("p", { class: "party-paused", role: "status" }, t("screen.paused")),
        joinable && h(JoinLine, { room }),
      ),
    h("div", { class: "party-scene", key: scene }, SCENES[scene](props)),
    phase !== "lobby" && h(Bracket, { state }),
    document.fullscreenEnabled &&
      h(IconButton, { name: "screen", label: t("screen.fullScreen"), onClick: toggleFullScreen }),
  );
}

/** @type {Record<string, (props: Props) => import("../ui/preact.js").ComponentChildren>} */
const SCENES = {
  lobby: (props) => h(Welcome, props),
  round: (props) => [h(TableGrid, props), h("aside", null, h(Feats, props))],
  break: (props) => [h(Qualifiers, props), h("aside", null, h(Break, props), best(props))],
  final: (props) => h(partsOf(props.room).Final, props),
  finished: (props) => {
    const { party } = viewOf(props.state);
    const [champion] = party.podium;
    return (
      champion && [
        h("h2", null, t.parts("party.championNamed", { name: h(ShortName, { name: champion.name }) })),
        h("aside", null, h(HeadCount, { count: party.guests })),
        h(Podium, { room: props.room, party }),
        h("aside", null, best(props)),
      ]
    );
  },
};

/** @param {Props} props */
function best({ room, state }) {
  const feat = viewOf(state).party.best;
  return feat && h(BestThrow, { room, feat });
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
