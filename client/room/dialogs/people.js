import { h, useState } from "../../ui/preact.js";
import { matcher, searchField } from "../../ui/search.js";
import { t } from "../../ui/words.js";
import { membersOf } from "../game.js";
import { AddSeat } from "../join.js";
import { Roster } from "../roster.js";

const MOST_SHOWN = 30;

/** @param {import("../game.js").Props} props */
export function People({ room, state }) {
  const [search, setSearch] = useState("");
  const all = membersOf(state.room);
  const matches = matcher(search);
  const found = all.filter(({ name }) => matches(name));
  return h(
    "div",
    { class: "stack" },
    (all.length > MOST_SHOWN || search) && searchField(t("menu.search"), search, setSearch),
    found.length
      ? h(Roster, { room, state, players: found.slice(0, MOST_SHOWN) })
      : h("p", { class: "muted" }, t("menu.nobody")),
    found.length > MOST_SHOWN &&
      h("p", { class: "muted" }, t("menu.more", { count: found.length - MOST_SHOWN })),
    h(AddSeat, { room, state }),
  );
}
