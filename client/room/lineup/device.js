import { Select } from "../../ui/controls.js";
import { nameOf } from "../../ui/name.js";
import { h } from "../../ui/preact.js";
import { t } from "../../ui/words.js";
import { inOrder, peopleOf } from "../game.js";

/** @import { Player, SetDevice } from "../../protocol.js" */
/** @import { Props } from "../game.js" */
/** @typedef {SetDevice["device"]} Device */

const NAME_SHOWN = 12; // an option cannot wrap

/** @param {string} name */
const shortened = (name) =>
  [...name].length > NAME_SHOWN ? `${[...name].slice(0, NAME_SHOWN - 2).join("")}…` : name;

/** Of those who share a device, it belongs to the first who sat on it. @param {Props["state"]} state @param {Player} player @returns {Device} */
function deviceOf({ shared, room }, { id, hosted, expected, shares }) {
  if (hosted) return expected ? "own" : (peopleOf(room).find((other) => other.id === shares)?.id ?? "none");
  const [first] = shared.find((seats) => seats.includes(id)) ?? [id];
  return first === id ? "own" : first;
}

/** For a host: whose device a person plays on. @param {Props & {player: Player, bare?: boolean}} props */
export function DeviceSelect({ room, state, player, bare }) {
  const { id, name } = player;
  const value = deviceOf(state, player);
  const lenders = inOrder(peopleOf(state.room)).filter(
    (other) => other.id === value || (other.id !== id && deviceOf(state, other) === "own"),
  );
  /** @param {Device} device */
  const wording = (device) =>
    typeof device === "number"
      ? t("lineup.shares", { name: shortened(nameOf(state.room, device)) })
      : t(`lineup.${device}`);
  return h(Select, {
    label: t("lineup.device", { name }),
    bare,
    value,
    options: ["own", "none", ...lenders.map((other) => other.id)],
    name: wording,
    onChange: (/** @type {Device} */ device) => room.send({ type: "set_device", player: id, device }),
  });
}
