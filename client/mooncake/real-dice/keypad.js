/**
 * @import { Bowl } from "../../protocol.js"
 * @import { Props } from "../../room/game.js"
 * @import { ComponentChildren } from "../../ui/preact.js"
 */
import "./keypad.css";
import { useRefusal } from "../../net/room.js";
import { Avatar } from "../../ui/avatar.js";
import { button } from "../../ui/button.js";
import { confirm } from "../../ui/dialog.js";
import { FlatDie } from "../../ui/die.js";
import { IconButton } from "../../ui/icon.js";
import { useKeys } from "../../ui/keys.js";
import { nameOf, playerOf, ShortName } from "../../ui/name.js";
import { h, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { throwName } from "../names.js";
import { Next } from "../throw-button.js";
import { ThrowDice } from "../throw-dice.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** @typedef {{ step: number, dice?: number[], out?: boolean }} Entry */

/**
 * Where a host or a captain enters the throws of a real bowl. The sixth face sends the throw.
 * @param {Props & { table: Bowl, onBegin: () => void }} props `onBegin` is told of each face pressed.
 */
export function Keypad({ room, state, table, onBegin }) {
  const view = state.room;
  const { turn } = table;
  const name = nameOf(view, table.queue[0]);
  const { faces, press, erase, enterOut } = useEntry({ room, state, table }, name);
  const closed = !turn || view.paused;

  const pressed = (/** @type {number} */ face) => {
    onBegin();
    press(face);
  };
  const takeBack = () => void (turn && room.send({ type: "take_back", step: turn.step }));
  const throwOnScreen = async () => {
    if (!turn) return;
    const { step, player } = turn;
    const movesFor = state.you.includes(player);
    const question = {
      title: t("real.throwAsk", { name }),
      text: t("real.throwAbout"),
      yes: t("mooncake.throw"),
    };
    if ((movesFor && !playerOf(view, player)?.hosted) || (await confirm(question)))
      room.send({ type: movesFor ? "throw" : "nudge", step });
  };
  useKeys({ ...Object.fromEntries(FACES.map((face) => [face, () => pressed(face)])), Backspace: erase });

  /** The second half of a double tap would act on the next turn. @type {(label: string, act: () => unknown, off: boolean) => ComponentChildren} */
  const action = (label, act, off) =>
    button(label, act, {
      onClick: (/** @type {MouseEvent} */ event) => event.detail === 2 || act(),
      disabled: off,
    });
  const key = (/** @type {number} */ face) =>
    h(
      "button",
      { type: "button", disabled: view.paused, onClick: () => pressed(face) },
      h(FlatDie, { face, red: true }),
    );
  const slot = (/** @type {number} */ place) =>
    faces[place - 1] ? h(FlatDie, { face: faces[place - 1], red: true }) : h("span", { class: "blank" });

  return h(
    "section",
    { class: "mc-keypad", "aria-label": t("real.keypad") },
    h(
      "h3",
      null,
      view.paused
        ? t("mooncake.paused")
        : name && [
            h(Avatar, { player: playerOf(view, table.queue[0]), seat: true, absent: false }),
            h(ShortName, { name }),
          ],
    ),
    h("p", null, h(Next, { state, table })),
    h(
      "div",
      { class: "entered" },
      h("output", { "aria-label": t("real.entered") }, FACES.map(slot)),
      h(IconButton, { name: "back", label: t("real.erase"), onClick: erase }),
    ),
    h("div", { class: "faces" }, FACES.map(key)),
    h(
      "div",
      { class: "actions" },
      action(t("real.takeBack"), takeBack, !table.can_take_back),
      action(t("real.out"), enterOut, closed),
      action(t("real.throw"), throwOnScreen, closed),
    ),
  );
}

/**
 * The faces pressed for the throw at turn. While one throw is on its way, the next can be begun.
 * @param {Props & { table: Bowl }} props @param {string} name The thrower's.
 */
function useEntry({ room, state, table }, name) {
  // Keys can come faster than the page draws, so the truth is not kept in a state.
  const typing = useRef({
    faces: /** @type {number[]} */ ([]),
    step: 0,
    sent: /** @type {Entry | null} */ (null),
  }).current;
  const [, redraw] = useState({});
  const step = table.turn?.step;

  /** @param {Omit<Entry, "step">} entry */
  const send = (entry) => {
    if (step !== typing.step || typing.sent) return;
    Object.assign(typing, { faces: [], sent: { step, ...entry } });
    room.send({ type: "enter", step, ...entry, ask: true });
  };
  /** @param {number[]} faces */
  const update = (faces) => {
    typing.faces = faces.slice(0, FACES.length);
    if (typing.faces.length === FACES.length) send({ dice: typing.faces });
    redraw({});
  };

  // If the dice passed on by someone else's move, what was pressed was meant for another player.
  useLayoutEffect(() => {
    const { entered, dice } = table.thrown ?? {};
    if (!typing.sent || !entered || `${dice}` !== `${typing.sent.dice ?? []}`) update([]);
  }, [table.rolls, table.queue[0]]);
  useLayoutEffect(() => {
    if (!step) return;
    Object.assign(typing, { step, sent: null });
    update(typing.faces);
  }, [step]);

  useRefusal(room, async ({ code, reason, params }) => {
    const { sent } = typing;
    if (!sent || code === "unavailable") return; // it is sent again once the store is back
    if (reason === "would_end") {
      const thrown = throwName({ rank: Number(params.rank), golden: !!params.golden });
      const dice = sent.dice && h(ThrowDice, { dice: sent.dice });
      const text = [
        h("b", null, h("span", null, t.parts("real.endsThrow", { name, throw: thrown })), dice),
        t("refusal.would_end"),
      ];
      const question = { title: t("real.endsAsk"), text, yes: t("real.endsYes"), no: t("real.endsNo") };
      if (await confirm({ ...question, class: "mc-last-throw" }))
        return room.send({ type: "enter", ...sent });
    }
    typing.sent = null;
    update([]);
  });

  return {
    faces: typing.faces.length ? typing.faces : (typing.sent?.dice ?? []),
    press: (/** @type {number} */ face) => void (state.room.paused || update([...typing.faces, face])),
    erase: () => update(typing.faces.slice(0, -1)),
    enterOut: () => {
      send({ out: true });
      redraw({});
    },
  };
}
