import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { boxName } from "./boxes.js";

/** @type {import("../manifest.js").Outcome} */
export function outcome({ entry, score }) {
  if (entry.type !== "roll") return;
  const { held, dice } = entry;
  return [
    held.length > 0 && h("small", null, t("record.held", { dice: held.map((at) => dice[at]).join(" ") })),
    score && h("strong", null, t("record.scored", { ...score, box: boxName(score.box) })),
  ];
}
