import { useMemo } from "./preact.js";

/**
 * A component that is drawn again only when a prop changes. It must use no hooks, and be given its props in one order.
 * @template {object} P @param {(props: P) => import("./preact.js").ComponentChildren} draw @returns {typeof draw}
 */
export const memo = (draw) => (props) => useMemo(() => draw(props), Object.values(props));
