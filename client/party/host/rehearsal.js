import { confirmStart } from "../../room/start.js";
import { ask, Dialog } from "../../ui/dialog.js";
import { submitting } from "../../ui/form.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { viewOf } from "../view.js";

const USUAL_TABLES = 6;

/** Ask how many bots, and start with them. @param {import("../../net/room.js").Room} room */
export async function rehearse(room) {
  if (!(await confirmStart(room, true))) return;
  const { settings, players, games } = viewOf(room.state);
  const most = settings.seats - players.length;
  const usual = Math.min(most, USUAL_TABLES * (settings.table_size ?? 1));
  const least = Math.max(0, 2 - players.length);
  /** @type {number | null} */
  const bots = await ask((close) => {
    const onSubmit = submitting("bots", (count) => close(Number(count)));
    const input = h("input", {
      name: "bots",
      type: "number",
      required: true,
      min: least,
      max: most,
      defaultValue: usual,
    });
    return h(
      Dialog,
      { title: t("host.rehearsal"), onClose: () => close(null) },
      h(
        "form",
        { class: "stack party-host", onSubmit },
        h("p", null, t("host.about_rehearsal")),
        h("label", { class: "field" }, t("host.bots"), input),
        h("button", { class: "button primary" }, t("host.rehearse")),
      ),
    );
  });
  if (bots !== null) room.send({ type: "start", game: games + 1, bots, rehearsal: true });
}
