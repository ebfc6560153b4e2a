/** @import { Line } from "./lines.js" */

/** A seat's name at the time of a line. @param {Line | undefined} line @param {number | null | undefined} id */
export const nameIn = (line, id) => line?.seats.get(id ?? 0)?.name ?? "";
