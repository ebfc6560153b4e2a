import { Icon } from "../ui/icon.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** The server's promise about the dice. @param {Pick<import("./game.js").Props, "state">} props */
export function SeedHash({ state }) {
  const hash = state.room.seed_hash;
  const title = t(state.room.phase === "finished" ? "room.sealed_next" : "room.sealed");
  return h(
    "details",
    { class: "muted" },
    h("summary", null, h(Icon, { name: "shield" }), ` ${title}`),
    h("p", null, t("room.sealed_text")),
    h("code", null, hash),
  );
}
