/**
 * @import { Handout as List, Winnings } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @import { Arrangement, Block } from "./lists.js"
 */

import { download } from "../../net/api.js";
import { useReply } from "../../net/reply.js";
import { useRefusal } from "../../net/room.js";
import { finishedGames } from "../../room/game.js";
import { button } from "../../ui/button.js";
import { copy } from "../../ui/clipboard.js";
import { Select, Tabs, Toggle } from "../../ui/controls.js";
import { Icon } from "../../ui/icon.js";
import { h, render, useEffect, useMemo, useState } from "../../ui/preact.js";
import { searchField } from "../../ui/search.js";
import { language, t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { arrange, asText, find, hasTables, totalsOf } from "./lists.js";

const PAGE = 60;
const SEARCHABLE = 8; // people
const REFRESH_MS = 10_000; // other hosts may be ticking too

/** Who is owed what, from any finished game of the room. The body of a dialog or a panel. @param {Props} props */
export function Handout({ room, state }) {
  const games = finishedGames(state.room);
  const [game, setGame] = useState(games[0]);
  const { reply, error, again } = useReply(`rooms/${room.code}/handout?game=${game}`);
  useEffect(() => {
    if (!state.host) return;
    const timer = setInterval(() => document.hidden || again(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!reply && !error) return h("p", { role: "status" }, t("handout.loading"));
  return h(
    "div",
    { class: "mc-handout stack" },
    error && h("p", { class: "row", role: "alert" }, error, button(t("ui.retry"), again)),
    reply && games.length > 1 && h(GamePicker, { list: reply, options: games, onPick: setGame }),
    reply && h(GameList, { key: reply.game, room, state, list: reply }),
  );
}

/** @param {{ list: List, options: number[], onPick(game: number): void }} props */
function GamePicker({ list, options, onPick }) {
  const name = (/** @type {number} */ game) => t("record.game", { game });
  return h(Select, {
    label: t("handout.game"),
    bare: true,
    value: list.game,
    options,
    name,
    onChange: onPick,
  });
}

/** A tick shows at once, and stands until the server's list agrees or the server refuses. @param {Props["room"]} room @param {List} fetched */
function useTicks(room, fetched) {
  const [ticks, setTicks] = useState(/** @type {Record<number, boolean>} */ ({}));
  useRefusal(room, ({ code }) => code !== "unavailable" && code !== "stale" && setTicks({}));
  useEffect(() => {
    const unheard = fetched.people.filter(({ player, collected }) => ticks[player] === !collected);
    setTicks(Object.fromEntries(unheard.map(({ player }) => [player, ticks[player]])));
  }, [fetched]);
  const list = useMemo(() => {
    const people = fetched.people.map((person) => ({
      ...person,
      collected: ticks[person.player] ?? person.collected,
    }));
    return { ...fetched, people };
  }, [fetched, ticks]);
  const tick = (/** @type {Winnings} */ { player, collected }) => {
    setTicks({ ...ticks, [player]: !collected });
    room.send({ type: "collect", game: list.game, player, collected: !collected });
  };
  return { list, tick };
}

/** @param {Props & { list: List }} props */
function GameList({ room, state, list: fetched }) {
  const { list, tick } = useTicks(room, fetched);
  const [arrangement, setArrangement] = useState(/** @type {Arrangement} */ ("byPerson"));
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const blocks = useMemo(() => arrange(list, arrangement), [list, arrangement]);
  const found = useMemo(() => find(blocks, search), [blocks, search]);
  const title = t("handout.title", { code: list.code, game: list.game });

  /** @type {Arrangement[]} */
  const arrangements = hasTables(list) ? ["byPerson", "byItem", "byTable"] : ["byPerson", "byItem"];
  /** @param {"copy" | "print" | "download"} name @param {() => unknown} onClick */
  const action = (name, onClick) => button(t(`handout.${name}`), onClick, { icon: name });
  const save = () => download(`rooms/${list.code}/handout.csv?game=${list.game}&language=${language}`);
  const print = usePrintout();

  return [
    h(Sums, { list }),
    h(
      "div",
      { class: "row actions" },
      action("copy", () => copy(asText(title, found))),
      action("print", () =>
        print([h("h1", null, title), h(Sums, { list }), h(Blocks, { blocks: found, tick })]),
      ),
      action("download", save),
    ),
    h(Tabs, {
      label: t("handout.view"),
      value: arrangement,
      options: arrangements,
      name: (/** @type {Arrangement} */ name) => t(`handout.${name}`),
      onChange: setArrangement,
    }),
    list.people.length > SEARCHABLE && searchField(t("handout.search"), search, setSearch),
    found.length
      ? h(Blocks, { blocks: found.slice(0, shown), tick: state.host ? tick : null })
      : h("p", { role: "status" }, t("handout.noMatch")),
    found.length > shown &&
      button(t("handout.more", { count: Math.min(PAGE, found.length - shown) }), () =>
        setShown(shown + PAGE),
      ),
  ];
}

/** @param {{ list: List }} props */
function Sums({ list }) {
  const sums = totalsOf(list);
  const figures = /** @type {const} */ (["stocked", "won", "leftOver", "collected"]).map((name) =>
    h("div", null, h("dt", null, t(`handout.${name}`)), h("dd", null, sums[name].toLocaleString(language))),
  );
  return [
    h("dl", { class: "sums" }, figures),
    !sums.balanced && h("p", { role: "alert" }, t("handout.mismatch")),
  ];
}

/** @param {{ blocks: Block[], tick: ((person: Winnings) => void) | null }} props */
function Blocks({ blocks, tick }) {
  const done = () =>
    h(
      "span",
      { class: "done", role: "img", "aria-label": t("handout.collected") },
      h(Icon, { name: "check" }),
    );
  /** @param {Winnings} person */
  const mark = (person) =>
    tick
      ? h(Toggle, {
          label: t("handout.collected"),
          spoken: t("handout.collectedBy", { name: person.name }),
          checked: person.collected,
          onChange: () => tick(person),
        })
      : person.collected && done();
  const items = blocks.map(({ key, title, detail, lines, tier, person }) =>
    h(
      "li",
      { key, class: person?.collected ? "collected" : "" },
      h(
        "div",
        { class: "head" },
        tier && h(Cake, { tier }),
        h("div", null, h("h3", null, h("bdi", null, title)), detail && h("p", { class: "muted" }, detail)),
        person && (lines.length ? mark(person) : h("span", { class: "muted" }, t("mooncake.noPrizes"))),
      ),
      lines.map(({ text, count, tier, person }) =>
        h(
          "p",
          { class: tier ? "line prize" : "line" },
          tier && h(Cake, { tier }),
          h("bdi", null, text),
          person?.collected && done(),
          h("b", null, `× ${count}`),
        ),
      ),
    ),
  );
  return h("ul", { class: "blocks columns" }, items);
}

/**
 * Gives a way to print something alone, since a dialog would be cut off at its first page. The printout
 * stays while the caller does: Android draws it again, after `afterprint`, when the paper is changed.
 */
function usePrintout() {
  const [paper] = useState(() => document.createElement("div"));
  useEffect(() => () => paper.remove(), []);
  return (/** @type {ComponentChildren} */ content) => {
    paper.className = "mc-handout mc-printout paper";
    render(content, paper);
    document.body.prepend(paper);
    window.print();
  };
}
