import { h } from "../ui/preact.js";

/** A mooncake, sized by its tier and by `--cake`. @param {{ tier: number }} props */
export function Cake({ tier }) {
  return h("span", { class: "mc-cake", style: { "--tier": tier } });
}
