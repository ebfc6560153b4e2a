import { memo } from "../ui/memo.js";
import { h } from "../ui/preact.js";

// Handwritten figures, 0 to 9, each as the pen would travel. No font that every device has looks like this.
const FIGURES = [
  "M6 2C1 1 0 14 5 14S11 1 4.5 2.5",
  "M2.5 5L6 2 5 14",
  "M2 5C2 1 9 1 8 5S2 11 1.5 13.5C4 13 7 13.5 9 13.5",
  "M2 3.5C5 0 12 3 4.5 7.5 12 8 7 17 1.5 13",
  "M5 2L1.2 10 9.5 9.5M7.3 4.5L6.7 14.5",
  "M8.5 2L3 2.3 2.3 7.5C11 4 10 17 1.5 13",
  "M7.5 2C1 3 0 14 5 14S10 5 2.2 9.5",
  "M1.5 2.5L9 2.2C6 6 5 10 4 14.5",
  "M8 3.5C6 0-1 3 4.5 7.5S7 14 4.5 14-1 11 8.3 4.5",
  "M8.3 3.5C5-1-2 6 3 8.3 6 9 8 6 8.3 3.5L7 14.5",
];

/** A number in ink. If it is `wet`, it is written as you watch. */
export const Ink = memo(
  /** @param {{value: number, wet?: boolean}} props */ ({ value, wet }) => {
    const figures = [...String(value)];
    const viewBox = `0 0 ${figures.length * 10} 16`;
    return h(
      "span",
      { class: wet ? "fd-ink wet" : "fd-ink" },
      h("span", { class: "visually-hidden" }, value),
      h(
        "svg",
        { key: value, viewBox, "aria-hidden": "true" },
        figures.map((figure, i) =>
          h("path", {
            d: FIGURES[+figure],
            pathLength: 1,
            transform: `translate(${i * 10})`,
            style: { "--i": i },
          }),
        ),
      ),
    );
  },
);
