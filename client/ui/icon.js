import { h } from "./preact.js";

export const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  menu: "M4 7h16M4 12h16M4 17h16",
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  bell: "M4 17q2-2 2-7a6 6 0 0112 0q0 5 2 7zM10 21h4",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
  people: "M9 11a3.5 3.5 0 10-.01 0M2 20a7 6 0 0114 0M16 4a3.5 3.5 0 010 7M19 15q3 2 3 5",
  person: "M12 12a4 4 0 10-.01 0M4 21a8 6 0 0116 0",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  crown: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11z",
  star: "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  link: "M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  book: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  clock: "M12 21a9 9 0 10-.01 0M12 7v5l3 2",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  search: "M10 17a7 7 0 10-.01 0M15 15l6 6",
  shield: "M12 3l8 3q1 11-8 15Q3 17 4 6zM9 12l2 2 4-4",
  gift: "M3 8h18v4H3zM5 12v8h14v-8M12 20V8C6 8 7 0 12 7c5-7 6 1 0 1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** One of ours by `name`, or any `path` on a 24 x 24 grid. @param {{name?: IconName, path?: string}} props */
export function Icon({ name, path }) {
  const shape = h("path", { d: name ? PATHS[name] : path });
  return h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}

/** @param {{name: IconName, label: string, onClick: () => void, disabled?: boolean}} props */
export function IconButton({ name, label, ...rest }) {
  const props = { type: "button", class: "icon-button", "aria-label": label, title: label, ...rest };
  return h("button", props, h(Icon, { name }));
}
