import { randomHex } from "../net/random.js";
import { Avatar } from "../ui/avatar.js";
import { button } from "../ui/button.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { inOrder, peopleOf } from "./game.js";

/** The names that the host has seated ahead of their people, who each take theirs with a tap. @param {import("./game.js").Props} props */
export function ExpectedNames({ room, state }) {
  const [id] = useState(randomHex); // so that a double tap takes one seat
  const expected = inOrder(peopleOf(state.room)).filter((player) => player.expected);
  if (!expected.length || state.may.no_seat === "locked") return null;
  const choice = (/** @type {import("../protocol.js").Player} */ player) =>
    button(
      [h(Avatar, { player }), h("bdi", null, player.name)],
      () => room.send({ type: "sit", name: player.name, id, ask: true }),
      { key: player.id },
    );
  return [
    h("h3", null, t("room.tap_name")),
    h("div", { class: "row expected-names" }, expected.map(choice)),
    !state.may.no_seat && h("p", { class: "muted" }, t("room.not_listed")),
  ];
}
