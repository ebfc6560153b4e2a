import { confirmStart } from "../../room/start.js";
import { Field } from "../../ui/controls.js";
import { submitting } from "../../ui/form.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { viewOf } from "../view.js";
import { useExpected } from "./expected.js";

/** Start with as many bots as the host asks for. @param {import("../../room/game.js").Props} props */
export function Rehearsal({ room, state }) {
  const { settings, players, games } = viewOf(state);
  const { guests } = useExpected({ room, state });
  const onSubmit = submitting("bots", async (bots) => {
    if (await confirmStart(room, true))
      room.send({ type: "start", game: games + 1, bots: Number(bots), rehearsal: true });
  });
  const input = h("input", {
    name: "bots",
    type: "number",
    required: true,
    min: Math.max(0, 2 - players.length),
    max: settings.seats - players.length,
    defaultValue: guests - players.length,
  });
  return h(
    "form",
    { class: "stack", onSubmit },
    h("p", null, t("host.about_rehearsal")),
    h(Field, { label: t("host.bots") }, input),
    h("button", { class: "button primary" }, t("host.rehearsal")),
  );
}
