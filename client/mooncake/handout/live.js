import { useReply } from "../../net/reply.js";
import { useEvents, useRefusal } from "../../net/room.js";
import { useEffect, useRef, useState } from "../../ui/preact.js";

/** @import { Collected, Handout } from "../../protocol.js" */
/** @typedef {Omit<Collected, "type">} Tick */

/** @param {Handout} list @param {Tick} tick @returns {Handout} */
function ticked(list, { game, player, collected, at, id }) {
  if (game !== list.game) return list;
  const change = { collected, tick: collected && at ? { at, id } : null };
  return {
    ...list,
    people: list.people.map((each) => (each.player === player ? { ...each, ...change } : each)),
  };
}

/**
 * A hand-out list, or part of one, kept up with everyone's ticks and with corrected names.
 * `show` puts a tick on it before the server has answered.
 * @param {import("../../net/room.js").Room} room @param {string} route Under the room's own.
 */
export function useHandout(room, route) {
  const { reply, error, code, again } = useReply(`rooms/${room.code}/${route}`, { token: room.token });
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
    if (event.type === "collected") {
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
  return { list, show, error, code, refresh };
}
