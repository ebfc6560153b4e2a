import { MAX_GUESTS, MOONCAKE_MAX_AT_BOWL } from "../constants.js";
import { createRoom } from "../home/create.js";
import { button } from "../ui/button.js";
import { h } from "../ui/preact.js";
import { figure, t } from "../ui/words.js";
import { Bowl } from "./bowl.js";

export function HomePanel() {
  const party = () => createRoom({ game: "mooncake", seats: MAX_GUESTS, table_size: 10 });
  return h(
    "section",
    { class: "game night" },
    h("div", { class: "scene", "aria-hidden": true }, h(Bowl, { thrown: null, tumbling: true })),
    h("h2", null, t("ui.mooncake")),
    h("p", null, t("home.mooncake_text")),
    button(
      h(
        "span",
        null,
        t("home.bowl"),
        " ",
        h("small", null, t("home.bowl_text", { most: MOONCAKE_MAX_AT_BOWL })),
      ),
      () => createRoom({ game: "mooncake", seats: 6 }),
      { kind: "primary" },
    ),
    button(
      h(
        "span",
        null,
        t("home.party"),
        " ",
        h("small", null, t("home.party_text", { most: figure(MAX_GUESTS) })),
      ),
      party,
    ),
  );
}
