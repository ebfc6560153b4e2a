import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";

/** @import { Review } from "../../protocol.js" */

/** @param {number} points @param {number} decimals */
const signed = (points, decimals) =>
  `${points < 0 ? "−" : points ? "+" : ""}${Math.abs(points).toFixed(decimals)}`;

/** A waterfall: each bar starts where the one above it ended. @param {{review: Review}} props */
export function Split({ review: { par, luck, given_away, total } }) {
  const scale = Math.max(par, par + luck);
  /** @type {(name: "par" | "luck" | "givenAway" | "total", from: number, to: number, figure: string) => any} */
  const bar = (name, from, to, figure) => {
    const style = { "--from": Math.min(from, to) / scale, "--length": Math.abs(to - from) / scale };
    return h("div", { class: name, style }, h("dt", null, t(`coach.${name}`)), h("dd", null, figure));
  };
  return h(
    "section",
    { class: "stack" },
    h("h3", null, t("coach.split")),
    h(
      "dl",
      { class: "fd-split" },
      bar("par", 0, par, par.toFixed(2)),
      bar("luck", par, par + luck, signed(luck, 2)),
      bar("givenAway", par + luck, total, signed(-given_away, 2)),
      bar("total", 0, total, String(total)),
    ),
    h("p", { class: "muted" }, t("coach.splitText")),
  );
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT] = [320, 170, 34, 8, 8, 24];

/** @param {number[]} values */
function runningSums(values) {
  let sum = 0;
  return [0, ...values].map((value) => (sum += value));
}

/** Luck and points given away, as they built up. @param {{review: Review}} props */
export function Course({ review: { rounds } }) {
  const lines = {
    luck: runningSums(rounds.map(({ luck }) => luck)),
    givenAway: runningSums(rounds.map(({ given_away }) => -given_away)),
  };
  const names = /** @type {const} */ (["luck", "givenAway"]);
  const all = [...lines.luck, ...lines.givenAway];
  const span = Math.max(...all) - Math.min(...all);
  const tick = [5, 10, 25, 50, 100].find((size) => span <= 5 * size) ?? 250;
  const [low, high] = [Math.floor(Math.min(...all) / tick), Math.max(1, Math.ceil(Math.max(...all) / tick))];
  const x = (/** @type {number} */ round) => LEFT + ((WIDTH - LEFT - RIGHT) * round) / rounds.length;
  const y = (/** @type {number} */ points) =>
    TOP + ((HEIGHT - TOP - FOOT) * (high - points / tick)) / (high - low);

  const grid = Array.from({ length: high - low + 1 }, (_, i) => (low + i) * tick).map((points) => [
    h("path", { class: points ? "rule" : "rule zero", d: `M${LEFT} ${y(points)}H${WIDTH - RIGHT}` }),
    h("text", { x: LEFT - 5, y: y(points) + 3.5, "text-anchor": "end" }, signed(points, 0)),
  ]);
  const numbers = rounds.map((_, i) =>
    h("text", { x: x(i + 1), y: HEIGHT - 8, "text-anchor": "middle" }, i + 1),
  );
  const plots = names.map((name) => {
    const points = lines[name].map((sum, round) => `${x(round)},${y(sum)}`).join(" ");
    return h(
      "g",
      { class: name },
      h("polygon", { points: `${points} ${x(rounds.length)},${y(0)}` }),
      h("polyline", { points }),
    );
  });
  const spoken = names.map(
    (name) =>
      `${t(`coach.${name}`)}: ${lines[name]
        .slice(1)
        .map((sum) => signed(sum, 0))
        .join(", ")}`,
  );

  return h(
    "section",
    { class: "stack fd-course" },
    h("h3", null, t("coach.course")),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken.join(". ") },
      grid,
      h("text", { y: HEIGHT - 8 }, t("coach.round")),
      numbers,
      plots,
    ),
    h(
      "p",
      { class: "row" },
      names.map((name) => h("span", { class: name }, t(`coach.${name}`))),
    ),
    h("p", { class: "muted" }, t("coach.courseText")),
  );
}
