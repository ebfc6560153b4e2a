/**
 * @import { GuestEntry, GuestPreview } from "../protocol.js"
 * @import { Kind } from "./list-import.js"
 */

import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { ListImport } from "./list-import.js";
import { useUnusedSheet } from "./unused-sheet.js";

/** @type {Kind} */
const GUESTS = {
  name: "guests",
  columns: ["name", "surname", "number", "department", "table"],
  fields: ["name", "number", "department", "table"],
  show: ({ name, number, department, table }) => [
    h("b", null, h("bdi", null, name)),
    h("small", null, [number, department, table && t("lists.table", { table })].filter(Boolean).join(" · ")),
  ],
  summary: (/** @type {GuestPreview} */ { guests }) => t("lists.guests", { count: guests?.length ?? 0 }),
};

/**
 * A guest list to paste or upload. It is kept if `onUse` gives false.
 * @param {{ code: string, onUse(guests: GuestEntry[]): unknown }} props
 */
export function GuestImport({ code, onUse }) {
  const unused = useUnusedSheet(code, "guests");
  return h(ListImport, { kind: GUESTS, unused, onUse: ({ guests }) => onUse(guests) });
}
