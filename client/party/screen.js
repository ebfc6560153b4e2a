import { Fit } from "../ui/fit.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { PartyClock } from "./clock.js";
import { Break } from "./outcome.js";
import { BestThrow } from "./podium.js";
import { Bracket, Qualifiers } from "./screen/bracket.js";
import { ScreenFrame } from "./screen/frame.js";
import { JoinLine } from "./screen/join.js";
import { TableGrid } from "./screen/table-grid.js";
import { Welcome } from "./screen/welcome.js";
import { partsOf, roundName, viewOf } from "./view.js";

/** @import { Props } from "../room/game.js" */

/** The party on a projector. It only ever listens. @param {Props} props */
export default function Screen(props) {
  const { room, state } = props;
  const { phase, party, table, locked } = viewOf(state);
  const scene =
    phase !== "playing" ? phase : party.final ? "final" : party.next_at === null ? "round" : "break";
  const status = phase === "playing" &&
    party.round > 0 && [
      h(
        "div",
        { class: "party-status" },
        h("h2", null, roundName(party)),
        !party.final && h("p", null, t("party.finished", { ...party })),
        party.final && table && h(partsOf(room).Progress, { room, state, table }),
      ),
      h(PartyClock, props),
    ];
  const foot = [
    scene === "round" && [h(TableGrid, props), party.round === 1 && !locked && h(JoinLine, { room })],
    scene === "break" && h(Bracket, { state }),
  ];
  return h(ScreenFrame, { ...props, scene, status, foot }, SCENES[scene](props));
}

/** @type {Record<string, (props: Props) => import("../ui/preact.js").ComponentChildren>} */
const SCENES = {
  lobby: (props) => h(Welcome, props),
  round: (props) => h(partsOf(props.room).Round, props),
  break: (props) => {
    const feat = viewOf(props.state).party.best;
    return [
      h(Qualifiers, props),
      h(
        "aside",
        null,
        h("div", { class: "lacquer" }, h(Fit, null, h(Break, props))),
        feat && h("div", { class: "party-card" }, h(Fit, null, h(BestThrow, { room: props.room, feat }))),
      ),
    ];
  },
  final: (props) => h(partsOf(props.room).Final, props),
  finished: (props) => h(partsOf(props.room).Champion, props),
};
