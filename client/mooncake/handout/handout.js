/**
 * @import { Handout as List, Winnings } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 * @import { Arrangement, Block } from "./lists.js"
 */

import { download } from "../../net/api.js";
import { randomHex } from "../../net/random.js";
import { useRoom } from "../../net/room.js";
import { gamesOnShow } from "../../room/game.js";
import { button } from "../../ui/button.js";
import { copy } from "../../ui/clipboard.js";
import { Select, Tabs, Toggle } from "../../ui/controls.js";
import { Failure } from "../../ui/failure.js";
import { Icon } from "../../ui/icon.js";
import { listed } from "../../ui/name.js";
import { h, render, useEffect, useMemo, useState } from "../../ui/preact.js";
import { searchField } from "../../ui/search.js";
import { toast } from "../../ui/toast.js";
import { figure, language, t } from "../../ui/words.js";
import { Cake } from "../cake.js";
import { Finance } from "./finance.js";
import { HelpersButton } from "./helper-link.js";
import { arrange, asText, find, hasTables, totalsOf } from "./lists.js";
import { useHandout } from "./live.js";
import { whichGame } from "./parts.js";
import { Tickets } from "./tickets.js";
import "./handout.css";

const PAGE = 60;
const NAMES_SHOWN = 30; // of those who won nothing
const SEARCHABLE = 8; // people
const LOAD_PATIENCE_MS = 5000; // for the pictures of a printout

/** Who is owed what, from any finished game of the room. The body of a dialog or a panel. @param {Pick<Props, "room">} props */
export function Handout({ room }) {
  const state = useRoom(room);
  const games = gamesOnShow(state.room);
  const [picked, pick] = useState(games[0]);
  if (!games.length) return h("p", { role: "status" }, t("handout.none"));
  const game = games.includes(picked) ? picked : games[0];
  const name = (/** @type {number} */ game) => t("record.game", { game });
  return h(
    "div",
    { class: "mc-handout stack" },
    games.length > 1 &&
      h(Select, { label: t("handout.game"), bare: true, value: game, options: games, name, onChange: pick }),
    !state.host &&
      room.game.hasRealPrizes?.(state.room.settings) &&
      h(Tickets, { key: `tickets ${game}`, room, game }),
    h(LiveList, { key: game, room, state, game }),
  );
}

/** @param {Props & { game: number }} props */
function LiveList({ room, state, game }) {
  const { list, show, error, refresh } = useHandout(room, `handout?game=${game}`);
  // A tick is shown at once, so its host must be told if someone else's turns out to have come first.
  const [sent] = useState(() => /** @type {Map<number, string>} */ (new Map()));
  useEffect(() => {
    for (const { player, name, tick } of sent.size ? (list?.people ?? []) : []) {
      if (tick?.id !== sent.get(player) && sent.delete(player) && tick) toast(t("handout.beaten", { name }));
    }
  }, [list]);
  const tick = (/** @type {Winnings} */ { player, collected: was }) => {
    const change = { game, player, collected: !was, id: was ? null : randomHex() };
    if (change.id) sent.set(player, change.id);
    show({ ...change, at: room.now() });
    room.send({ type: "collect", ...change });
  };
  return [
    h(Failure, { error, again: refresh }),
    list
      ? h(GameList, { room, state, list, tick })
      : !error && h("p", { role: "status" }, t("handout.loading")),
  ];
}

/** @param {Props & { list: List, tick(person: Winnings): void }} props */
function GameList({ room, state, list, tick }) {
  const [arrangement, setArrangement] = useState(/** @type {Arrangement} */ ("byPerson"));
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const blocks = useMemo(() => arrange(list, arrangement), [list, arrangement]);
  const found = useMemo(() => find(blocks, search), [blocks, search]);
  const heading = t(list.rehearsal ? "handout.rehearsalTitle" : "handout.title", { code: list.code });
  const title = [heading, whichGame(state.room, list)].filter(Boolean).join(" · ");

  /** @type {Arrangement[]} */
  const arrangements = hasTables(list) ? ["byPerson", "byItem", "byTable"] : ["byPerson", "byItem"];
  /** @param {"copy" | "print" | "download"} name @param {() => unknown} onClick */
  const action = (name, onClick) => button(t(`handout.${name}`), onClick, { icon: name, kind: "small" });
  const save = () => download(`rooms/${list.code}/handout.csv?game=${list.game}&language=${language}`);
  const print = usePrintout();
  // A party's list is long, and a family comes for the list itself.
  const office =
    state.host &&
    h("div", { class: "row actions" }, h(Finance, { room, list, print }), h(HelpersButton, { room }));

  return [
    h(Sums, { list }),
    state.room.party && office,
    h(
      "div",
      { class: "row actions" },
      action("copy", () => copy(asText(title, found))),
      action("print", () =>
        print([
          h("h1", null, title),
          h(Sums, { list }),
          h(Blocks, { blocks: found.filter(({ names }) => !names), tick }),
        ]),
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
    !state.room.party && office,
  ];
}

/** @param {{ list: List }} props */
function Sums({ list }) {
  const sums = totalsOf(list);
  const figures = /** @type {const} */ (["stocked", "won", "leftOver", "collected"]).map((name) =>
    h("div", null, h("dt", null, t(`handout.${name}`)), h("dd", null, figure(sums[name]))),
  );
  return [
    list.rehearsal && h("p", { class: "callout" }, t("room.rehearsal")),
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
  const items = blocks.map(({ key, title, detail, lines, names, tier, person }) =>
    h(
      "li",
      { key, class: person?.collected ? "collected" : "" },
      h(
        "div",
        { class: "head" },
        tier && h(Cake, { tier }),
        h("div", null, h("h3", null, h("bdi", null, title)), detail && h("p", { class: "muted" }, detail)),
        person && mark(person),
        names && h("b", null, names.length),
      ),
      names &&
        h("p", { class: "muted" }, listed(names.slice(0, NAMES_SHOWN)), names.length > NAMES_SHOWN && "…"),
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
  return async (/** @type {ComponentChildren} */ content) => {
    paper.className = "mc-handout mc-printout paper";
    render(content, paper);
    document.body.prepend(paper);
    const pictures = Promise.allSettled([...paper.querySelectorAll("img")].map((image) => image.decode()));
    await Promise.race([pictures, new Promise((done) => setTimeout(done, LOAD_PATIENCE_MS))]);
    window.print();
  };
}
