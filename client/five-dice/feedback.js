import { useEvents } from "../net/room.js";
import { announce } from "../ui/announce.js";
import { confetti } from "../ui/confetti.js";
import { nameOf } from "../ui/name.js";
import { useEffect, useRef, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { boxName } from "./boxes.js";
import * as sounds from "./sounds.js";

/**
 * @import { Room } from "../net/room.js"
 * @import { FiveDiceTable, Rolled, Scored } from "../protocol.js"
 * @typedef {{text: string, at: number}} Cheer
 */

/**
 * Tells what happens, to the ear and to screen readers.
 * @param {Room} room @param {FiveDiceTable} table
 * @returns {{written: Scored | null, cheer: Cheer | null}} The latest box filled, and any cause to celebrate.
 */
export function useFeedback(room, table) {
  const [written, setWritten] = useState(/** @type {Scored | null} */ (null));
  const [cheer, setCheer] = useState(/** @type {Cheer | null} */ (null));
  const before = useRef(table);
  before.current = table;
  // Play may go on while this device is cut off, and its news would then be stale.
  useEffect(() => {
    if (room.connection === "live") return;
    setWritten(null);
    setCheer(null);
  }, [room.connection]);

  /** @param {Rolled} roll @param {string} name */
  function rolled({ dice, at }, name) {
    announce(t("five_dice.rolled", { name, dice: dice.join(" ") }));
    const fiveAlike = new Set(dice).size === 1;
    setCheer(fiveAlike ? { text: t("five_dice.cheer"), at } : null);
    if (fiveAlike) {
      announce(t("five_dice.cheer"));
      sounds.fanfare();
      confetti();
    }
  }

  /** @param {Scored} score @param {string} name */
  function scored(score, name) {
    const { player, box, points, total, at } = score;
    const card = before.current.cards[player];
    const [upper, yacht] = [score.upper_bonus - card.upper_bonus, score.yacht_bonus - card.yacht_bonus];
    const bonuses = [
      yacht && t("five_dice.earnedYacht", { points: yacht }),
      upper && t("five_dice.earnedUpper", { points: upper }),
    ];
    const text = bonuses.filter(Boolean).join("\n");
    announce(
      `${t("five_dice.scored", { name, points, box: boxName(box) })} ${text} ${t("five_dice.scoredTotal", { total })}`,
    );
    setWritten(score);
    setCheer(text ? { text, at } : null);
    sounds.scribble();
    if (text) sounds.bonus();
    else if (!points) sounds.sigh();
  }

  useEvents(room, (event, { room: view, you }) => {
    // A device with several seats hears each one's table, and shows one.
    if ("table" in event && event.table !== view.table?.id) return;
    if (event.type === "rolled") rolled(event, nameOf(view, event.player));
    if (event.type === "scored") scored(event, nameOf(view, event.player));
    // Online, the top bar calls this device's own turns.
    if (event.type === "turn" && (view.settings.local || !you.includes(event.player))) {
      announce(
        String(you) === String(event.player)
          ? t("room.your_turn")
          : t("five_dice.turnOf", { name: nameOf(view, event.player) }),
      );
    }
    // Several events may pass between two renders.
    if (view.table?.kind === "five_dice") before.current = view.table;
  });

  return { written, cheer };
}
