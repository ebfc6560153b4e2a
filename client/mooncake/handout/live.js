import { useReply } from "../../net/reply.js";
import { useEvents, useRefusal } from "../../net/room.js";
import { useEffect, useRef, useState } from "../../ui/preact.js";

/** @import { Handout, Winnings } from "../../protocol.js" */
/** @typedef {Pick<Winnings, "player" | "collected">} Tick */

/** @param {Handout} list @param {Tick} tick @returns {Handout} */
const ticked = (list, { player, collected }) => ({
  ...list,
  people: list.people.map((person) => (person.player === player ? { ...person, collected } : person)),
});

/** A game's hand-out list, kept up with every host's ticks and with corrected names. @param {import("../../net/room.js").Room} room @param {number} game */
export function useHandout(room, game) {
  const { reply, error, again } = useReply(`rooms/${room.code}/handout?game=${game}`);
  const [list, setList] = useState(/** @type {Handout | undefined} */ (undefined));
  // A reply may be older than the ticks that were heard while it travelled.
  const heard = useRef(/** @type {Tick[]} */ ([]));
  useEffect(() => setList(reply && heard.current.reduce(ticked, reply)), [reply]);
  const show = (/** @type {Tick} */ tick) => setList((list) => list && ticked(list, tick));
  const refresh = () => {
    heard.current = [];
    again();
  };

  useEvents(room, (event) => {
    if (event.type === "collected" && event.game === game) {
      heard.current.push(event);
      show(event);
    } else if (event.type === "updated") {
      const { id, name } = event.player;
      if (list?.people.some((person) => person.player === id && person.name !== name)) refresh();
    }
  });
  useRefusal(room, ({ code }) => code === "unavailable" || refresh());
  // Each welcome has its own time, and may come in place of events that were missed.
  const welcomed = useRef(room.state.now);
  useEffect(() => void (room.state.now !== welcomed.current && refresh()), [room.state.now]);

  const tick = (/** @type {Winnings} */ { player, collected }) => {
    show({ player, collected: !collected });
    room.send({ type: "collect", game, player, collected: !collected });
  };
  return { list, tick, error, refresh };
}
