import { useStored } from "../../ui/stored.js";
import { viewOf } from "../view.js";

const USUAL_TABLES = 10;

/**
 * For how many guests the host plans, and the number that they typed, which this browser keeps.
 * @param {import("../../room/game.js").Props} props
 */
export function useExpected({ room, state }) {
  const { settings, players, party } = viewOf(state);
  const places = (settings.tables ?? USUAL_TABLES) * (settings.table_size ?? 1);
  const usual = Math.min(settings.seats, party.guest_list?.size ?? places);
  const [typed, setTyped] = useStored(`expected.${room.code}`, usual);
  return { guests: Math.max(players.length, Math.min(settings.seats, typed)), typed, setTyped };
}
