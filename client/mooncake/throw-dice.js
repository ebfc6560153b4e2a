import { DiceRow } from "../ui/die.js";
import { h } from "../ui/preact.js";
import { arranged } from "./names.js";

/** A throw's dice, in the order in which people read them out. @param {{ dice: readonly number[] }} props */
export const ThrowDice = ({ dice }) => h(DiceRow, { dice: arranged(dice), red: true });
