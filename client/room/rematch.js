import { SeasonButton } from "../season/button.js";
import { button } from "../ui/button.js";
import { useKeys } from "../ui/keys.js";
import { h, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { useSitOut, WhoIsHere } from "./absent.js";
import { confirmStart } from "./start.js";

// A Space meant for the last throw must not sweep everybody's result away.
const RESULT_SHOWN_MS = 2000;

/**
 * What can follow a finished game. It is `minor` where there are prizes to hand out first, and then has no key.
 * @param {import("./game.js").Props & {minor?: boolean, children?: import("../ui/preact.js").ComponentChildren}} props
 */
export function Rematch({ room, state, minor, children }) {
  const { settings, games, phase } = state.room;
  const [shownAt] = useState(room.now);
  const { sit_out, toggle } = useSitOut(state);
  const again = async () => {
    if (await confirmStart(room)) room.send({ type: "start", game: games + 1, sit_out });
  };
  const may = phase === "finished" && state.may.start;
  useKeys({ " ": may && !minor && (() => room.now() - shownAt > RESULT_SHOWN_MS && again()) });
  return h(
    "div",
    { class: "row rematch" },
    may && [toggle, h(WhoIsHere, { room, state })],
    may
      ? button(t("room.again"), again, { kind: minor ? "" : "primary" })
      : h("p", { class: "muted" }, t("room.host_rematches")),
    children,
    h(SeasonButton, { room, state }),
    settings.local
      ? h("a", { class: "button", href: "./" }, t("room.home"))
      : state.host && button(t("room.reopen"), () => room.send({ type: "reopen" })),
  );
}
