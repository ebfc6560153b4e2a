import { avatarOf, pictureOf } from "../ui/avatar.js";
import { h } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { personIn } from "./person.js";

/**
 * @import { Player, SeasonPlayer } from "../protocol.js"
 * @import { ComponentChildren } from "../ui/preact.js"
 * @import { Props } from "./person.js"
 */
/** @typedef {{ticks: number[], at(value: number): number}} Axis */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, FOOT, MARK] = [320, 200, 32, 30, 12, 34, 9];
const MOST_SHOWN = 6; // more lines could not be told apart

/** An axis with round ticks that holds these values, drawn from one place to another. @param {number[]} values @param {number} from @param {number} to @returns {Axis} */
function axis(values, from, to) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => most - least <= 5 * size) ?? 500;
  const low = Math.floor(least / step);
  const steps = Math.max(1, Math.ceil(most / step) - low);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, i) => (low + i) * step),
    at: (value) => from + ((to - from) * (value / step - low)) / steps,
  };
}

/** @param {{title: string, about: string, spoken: string[], across: string, x: Axis, y: Axis, children?: ComponentChildren}} props */
function Chart({ title, about, spoken, across, x, y, children }) {
  const label = (/** @type {number} */ tick) => String(tick).replace("-", "−");
  return h(
    "section",
    { class: "stack season-chart" },
    h("h3", null, title),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken.join(" ") },
      y.ticks.map((tick) => [
        h("path", { d: `M${LEFT} ${y.at(tick)}H${WIDTH - RIGHT}` }),
        h("text", { x: LEFT - 10, y: y.at(tick) + 3.5, "text-anchor": "end" }, label(tick)),
      ]),
      x.ticks.map((tick) =>
        h("text", { x: x.at(tick), y: HEIGHT - 16, "text-anchor": "middle" }, label(tick)),
      ),
      h("text", { x: WIDTH / 2, y: HEIGHT - 3, "text-anchor": "middle" }, across),
      children,
    ),
    h("p", { class: "muted" }, about),
  );
}

/**
 * A person's line, if they have one, and their mark at its end. A mark that would cover an earlier one
 * moves aside, and the line leads to it.
 * @param {Player[]} people @param {{player: SeasonPlayer, points: number[][]}[]} plots
 */
function draw(people, plots) {
  /** @type {number[][]} */
  const placed = [];
  const marks = plots.map(({ points }) => {
    const [x, y] = points[points.length - 1];
    const spots = [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [0, -1],
      [-1, 0],
      [-1, 1],
    ].map(([right, down]) => [x + 2 * MARK * right, y + 2 * MARK * down]);
    const free = spots.find(([x, y]) => placed.every(([a, b]) => Math.hypot(a - x, b - y) >= 1.7 * MARK));
    placed.push(free ?? [x, y]);
    return placed[placed.length - 1];
  });
  const styles = plots.map(({ player }) => ({ "--colour": avatarOf(personIn(people, player)).colour }));
  return [
    plots.map(({ points }, i) =>
      h("polyline", { style: styles[i], points: [...points, marks[i]].join(" ") }),
    ),
    plots.map(({ player }, i) =>
      h(
        "g",
        { style: styles[i], transform: `translate(${marks[i]})` },
        h("circle", { r: MARK }),
        h(
          "g",
          { class: "avatar-picture", transform: "scale(.6) translate(-12 -12)" },
          pictureOf(personIn(people, player)),
        ),
      ),
    ),
  ];
}

/** The leaders, and the reader if there is no room for all. @param {SeasonPlayer[]} players @param {number[]} own */
function shown(players, own) {
  const isOwn = (/** @type {SeasonPlayer} */ { member }) => Number(own.includes(member));
  return [...players].sort((a, b) => isOwn(b) - isOwn(a)).slice(0, MOST_SHOWN);
}

/** Wins as they built up over the latest games. @param {Props} props */
export function WinsChart({ season, people, own }) {
  const players = shown(season.players, own);
  if (season.results.length < 2 || !players.length) return null;
  const courses = players.map(({ member, wins }) => {
    const course = [wins];
    for (const { placings } of season.results)
      course.unshift(
        course[0] - Number(placings.some((each) => each.won && !each.bot && each.member === member)),
      );
    return course;
  });
  const first = season.games - season.results.length;
  const x = axis([first, season.games], LEFT, WIDTH - RIGHT);
  const y = axis(courses.flat(), HEIGHT - FOOT, TOP);
  const plots = players.map((player, i) => ({
    player,
    points: courses[i].map((wins, game) => [x.at(first + game), y.at(wins)]),
  }));
  const spoken = players.map(({ name, wins }) => t("season.winsSpoken", { name, count: wins }));
  const words = { title: t("season.race"), about: t("season.raceText"), across: t("season.games"), spoken };
  return h(Chart, { ...words, x, y }, draw(people, plots));
}

/** Who plays well, and who rolls well. @param {Props} props */
export function SkillChart({ season, people, own }) {
  const players = shown(
    season.players.filter(({ reviewed }) => reviewed),
    own,
  );
  if (!players.length) return null;
  const [lucks, skills] = [players.map(({ luck }) => luck ?? 0), players.map(({ skill }) => skill ?? 0)];
  const reach = Math.max(5, ...lucks.map(Math.abs));
  const x = axis([-reach, reach], LEFT, WIDTH - RIGHT);
  const y = axis([Math.min(...skills) - 2, Math.max(...skills) + 2], HEIGHT - FOOT, TOP);
  const plots = players.map((player, i) => ({ player, points: [[x.at(lucks[i]), y.at(skills[i])]] }));
  const spoken = players.map(({ name }, i) =>
    t("season.skillSpoken", { name, skill: Math.round(skills[i]), luck: Math.round(lucks[i]) }),
  );
  const words = { title: t("season.skill"), about: t("season.skillText"), across: t("season.luck"), spoken };
  return h(
    Chart,
    { ...words, x, y },
    h("path", { d: `M${x.at(0)} ${TOP}V${HEIGHT - FOOT}` }),
    draw(people, plots),
  );
}
