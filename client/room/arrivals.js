import "./arrivals.css";
import { Avatar } from "../ui/avatar.js";
import { Fit } from "../ui/fit.js";
import { h } from "../ui/preact.js";
import { inOrder } from "./game.js";

/** Who has a seat, for a big screen before the start. @param {{players: import("../protocol.js").Player[]}} props */
export function Arrivals({ players }) {
  const people = inOrder(players).map((player) =>
    h("li", { key: player.id }, h(Avatar, { player, seat: true }), h("bdi", null, player.name)),
  );
  return h(Fit, { class: "arrivals" }, h("ol", null, people));
}
