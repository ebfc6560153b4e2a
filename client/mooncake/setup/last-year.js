/** @import { SavedBowl } from "../../protocol.js" */
import { createRoom } from "../../home/create.js";
import { useReply } from "../../net/reply.js";
import { button } from "../../ui/button.js";
import { Dialog } from "../../ui/dialog.js";
import { listed } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { nameTiersBy } from "../names.js";
import { PrizeSummary } from "./summary.js";

/** What a saved bowl holds, and the way to open a new room from it. @param {{ saved: string, onClose(): void }} props */
export function LastYear({ saved, onClose }) {
  /** @type {{ reply?: SavedBowl, error?: string }} */
  const { reply, error } = useReply("mooncake/saved", { body: { saved } });
  /** @param {SavedBowl} bowl */
  const contents = ({ settings, names }) => {
    nameTiersBy(settings);
    return [
      h("p", null, t("nextYear.opens")),
      button(t("nextYear.open"), () => createRoom({ saved }, "mooncake/saved/rooms"), { kind: "primary" }),
      h("h3", null, t("setup.ruleSet")),
      h("p", null, t(`setup.${settings.rules}`)),
      names.length > 0 && [
        h("h3", null, t("room.gathered", { people: names.length })),
        h("p", null, listed(names)),
      ],
      settings.prizes && [h("h3", null, t("setup.prizes")), h(PrizeSummary, { prizes: settings.prizes })],
    ];
  };
  return h(
    Dialog,
    { title: t("home.last_bowl"), onClose },
    h("div", { class: "stack" }, reply ? contents(reply) : h("p", { role: "status" }, error)),
  );
}
