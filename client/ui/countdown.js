import { h, useEffect, useState } from "./preact.js";

/** Whole seconds left, by the server's clock. @param {{now(): number}} room @param {number} until */
export function useSecondsLeft(room, until) {
  const left = () => Math.max(0, Math.ceil((until - room.now()) / 1000));
  const shown = left();
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => left() === shown || redraw({}), 250);
    return () => clearInterval(timer);
  }, [until, shown]);
  return shown;
}

/** Minutes and seconds, with the class `urgent` for the last five. @param {{until: number, room: {now(): number}}} props */
export function Countdown({ until, room }) {
  const left = useSecondsLeft(room, until);
  const text = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return h("span", { class: left <= 5 ? "countdown urgent" : "countdown", role: "timer" }, text);
}
