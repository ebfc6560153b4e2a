import { ScreenFrame } from "../../party/screen/frame.js";
import { JoinLine } from "../../party/screen/join.js";
import { Welcome } from "../../party/screen/welcome.js";
import { h } from "../../ui/preact.js";
import { Progress } from "../standing.js";
import Champion from "./champion.js";
import Final from "./final.js";

/** A single bowl, on a television. @param {import("../../room/game.js").Props} props */
export default function Television(props) {
  const { room, state } = props;
  const { phase, locked, settings } = state.room;
  const table = /** @type {import("../../protocol.js").Bowl | null} */ (state.room.table);
  if (phase === "lobby") return h(ScreenFrame, { ...props, scene: phase }, h(Welcome, props));
  if (phase === "finished") return h(ScreenFrame, { ...props, scene: phase }, h(Champion, props));
  const status = table && h("div", { class: "party-status" }, h(Progress, { ...props, table }));
  const foot = !locked && !settings.local && h(JoinLine, { room });
  return h(ScreenFrame, { ...props, scene: "bowl", status, foot }, h(Final, props));
}
