import { BLANK_PLAYER } from "../constants.js";
import { recover } from "../ui/lazy.js";
import { options, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { nameBots } from "./bot-names.js";
import { Draft } from "./draft.js";
import { fold, withChanges } from "./fold.js";
import { Refused } from "./refusal.js";
import { reloadOnce } from "./reload.js";
import { confirmSalt } from "./seals.js";

/**
 * @import { AnyEvent, BoardChanged, Changes, Digest, Events, Held, May, Overview, Permissions, Said, ToClient, ToServer, View, Welcome } from "../protocol.js"
 * @import { Game } from "../manifest.js"
 */
/**
 * The last welcome, with all that has happened since.
 * @typedef {Omit<Welcome, "notes" | "may"> & {may: May, overview: Overview | null, chat: Said[], held: Held | null}} State
 */
/** @typedef {(event: AnyEvent, state: State, events: AnyEvent[]) => unknown} Listener `events` is its whole message. */

const CHAT_KEPT = 100;
const LONGEST_ANIMATION_MS = 8000;
// A rematch passes through the lobby, which nobody should glimpse.
const NOT_DRAWN = ["reopened", "joined", "left", "updated", "started", "dealt"];

/** Unlike a timer, it is not slowed down in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((done) => (port1.onmessage = done)).then(() => port1.close());
}

const later = (/** @type {() => void} */ draw) => void nextTask().then(draw);

/** The events of one message are drawn together, unless an animation comes between them. @param {() => void} change */
function drawingLater(change) {
  options.debounceRendering = later;
  change();
  options.debounceRendering = undefined;
}

/** One open room: its state, and the way to change it. */
export class Room {
  /** Views are rendered only once this is set. @type {State} */
  state = /** @type {any} */ (null);
  /** @type {Game} */
  game = /** @type {any} */ (null);
  /** @type {"connecting" | "live" | import("./link.js").Loss} */
  connection = "connecting";
  storeDown = false;
  draft = new Draft(this, () => this.#changed());
  /** The latest, which is the reason if the connection is closed. @type {Refused | undefined} */
  refusal;
  /** @type {{table: number | null, overview: boolean}} */
  watching = { table: null, overview: false };
  /** @type {{change: Set<() => void>, animate: Set<Listener>, event: Set<Listener>, refusal: Set<(refusal: Refused) => void>}} */
  listeners = { change: new Set(), animate: new Set(), event: new Set(), refusal: new Set() };
  /** @type {(Welcome | Events | Held | Digest | Changes | BoardChanged | Permissions | Said)[]} */
  #queue = [];
  /** @type {Set<{type: ToServer["type"], done(accepted: boolean): void}>} */
  #attempts = new Set();
  #link;
  #gameOf;

  /** @param {import("../early.js").Visit} visit @param {(view: View) => Game} gameOf */
  constructor({ code, token, overview, link }, gameOf) {
    this.code = code;
    this.token = token;
    this.watching.overview = overview;
    this.#gameOf = gameOf;
    this.#link = link;
    this.now = link.now;
  }

  /** Take in what the link has heard so far, and all that follows. */
  listen() {
    this.#link.attach({
      receive: (message) => this.#receive(nameBots(message)),
      lost: (how) => {
        this.connection = how;
        this.#changed();
      },
    });
  }

  /** It is sent again if it may have been lost. @param {ToServer} command */
  send(command) {
    this.#link.send(command);
  }

  /**
   * Send, and resolve to whether the server accepted it, so that a form can keep what was refused.
   * A refusal does not name its command, so any that comes in the meantime counts.
   * @param {ToServer} command @returns {Promise<boolean>}
   */
  attempt(command) {
    this.send(command);
    this.#link.hurry();
    return new Promise((done) => this.#attempts.add({ type: command.type, done }));
  }

  /** A pong comes after the answers to all that was sent before its ping. */
  #answered() {
    if (!this.#link.isSending("amend")) this.draft.answered();
    for (const attempt of this.#attempts) {
      if (this.#link.isSending(attempt.type)) {
        this.#link.hurry();
      } else {
        attempt.done(true);
        this.#attempts.delete(attempt);
      }
    }
  }

  /** What is left out stays as it was. @param {Partial<Room["watching"]>} wish */
  watch(wish) {
    this.watching = { ...this.watching, ...wish };
    const { table, overview } = this.watching;
    /** @type {ToServer[]} */
    const [hello, watch] = [
      { type: "hello", token: this.token, overview, changes: true },
      { type: "watch", table, overview },
    ];
    this.#link.greeting = table === null ? [hello] : [hello, watch];
    this.send(watch);
  }

  /** Returns the way to stop listening. @param {() => void} listener */
  subscribe(listener) {
    this.listeners.change.add(listener);
    return () => void this.listeners.change.delete(listener);
  }

  #changed() {
    for (const listener of this.listeners.change) listener();
  }

  /** @param {ToClient} message */
  #receive(message) {
    if (message.type === "pong") return this.#answered();
    if (message.type === "salted") return confirmSalt(this.code, message);
    if (message.type === "status") {
      this.storeDown = !message.available;
    } else if (message.type === "error") {
      this.refusal = new Refused(message);
      this.storeDown ||= message.code === "unavailable";
      this.draft.refused(this.refusal);
      if (!this.storeDown) for (const { done } of this.#attempts) done(false);
      for (const listener of this.listeners.refusal) listener(this.refusal);
    } else {
      if (message.type === "welcome" && this.connection !== "live") {
        this.connection = "live";
        this.storeDown = false;
      }
      if (this.#queue.push(message) === 1) this.#drain().catch(recover);
      // Only a welcome changes anything before its turn in the queue.
      if (message.type !== "welcome") return;
    }
    this.#changed();
  }

  /** The page is drawn at each `await`, so a backlog is taken in without one. */
  async #drain() {
    // The rest of a burst joins the queue meanwhile.
    if (this.#queue[0].type !== "welcome" && this.state?.room.phase === "playing") await nextTask();
    for (; this.#queue.length; this.#queue.shift()) {
      const message = this.#queue[0];
      const before = this.state?.room;
      if (message.type === "welcome") await this.#welcome(message);
      else if (!before) continue;
      else if (message.type !== "events") this.#store(message);
      else {
        for (const event of message.events) {
          if (this.#isWorthAnimating(event)) await this.#animate(event, message.events);
          drawingLater(() => this.#apply(event, message));
        }
      }
      this.draft.follow();
      this.#changed();
      // A new screen must be there to hear the events that follow.
      const { phase, table } = this.state.room;
      if (phase !== before?.phase || table?.id !== before.table?.id) await Promise.resolve();
    }
  }

  /** @param {Welcome} welcome */
  async #welcome({ notes, ...welcome }) {
    // After an upgrade, the modules that this page has yet to load are gone.
    if (welcome.build !== document.body.dataset.build) await reloadOnce(welcome.build);
    this.game ??= this.#gameOf(welcome.room);
    this.state = {
      ...welcome,
      room: {
        ...welcome.room,
        players: welcome.room.players.map((player) => ({ ...BLANK_PLAYER, ...player })),
      },
      may: /** @type {May} */ (welcome.may),
      overview: this.state?.overview ?? null,
      chat: [],
      held: null,
    };
    for (const note of notes) this.#store(note);
  }

  /** What is not an event goes into the state as it is. @param {Held | Digest | Changes | BoardChanged | Permissions | Said} message */
  #store(message) {
    const { state } = this;
    if (message.type === "held") {
      this.state = { ...state, held: message };
    } else if (message.type === "permissions") {
      this.state = { ...state, may: message.may };
    } else if (message.type === "board") {
      this.state = { ...state, room: { ...state.room, board: message.board } };
    } else if (message.type === "digest" || message.type === "changes") {
      const overview =
        message.type === "digest" ? message.overview : state.overview && withChanges(state.overview, message);
      this.state = { ...state, room: { ...state.room, party: message.summary }, overview };
    } else if (!state.chat.some(({ id, player }) => id === message.id && player === message.player)) {
      this.state = { ...state, chat: [...state.chat, message].sort((a, b) => a.at - b.at).slice(-CHAT_KEPT) };
    }
  }

  /** @param {AnyEvent} event */
  #isWorthAnimating({ type }) {
    const behind = this.#queue.filter((message) => message.type === "events").length > 3;
    return !NOT_DRAWN.includes(type) && !behind && !document.hidden;
  }

  /** @param {AnyEvent} event @param {Events} message */
  #apply(event, { events, seq }) {
    this.state = { ...this.state, seq, room: fold(this.state.room, event, this.game.fold) };
    for (const listener of this.listeners.event) listener(event, this.state, events);
    if (!NOT_DRAWN.includes(event.type)) this.#changed();
  }

  /** A faulty animation is reported, and never stops the game. @param {AnyEvent} event @param {AnyEvent[]} events */
  async #animate(event, events) {
    const shows = [...this.listeners.animate].map(async (animate) => animate(event, this.state, events));
    let timer = 0;
    const limit = new Promise((done) => (timer = setTimeout(done, LONGEST_ANIMATION_MS)));
    await Promise.race([Promise.all(shows), limit]).catch(reportError);
    clearTimeout(timer);
  }
}

/** @template {(...args: any[]) => unknown} F @param {Set<F>} listeners @param {F} listener */
function useListener(listeners, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = /** @type {F} */ ((...args) => latest.current(...args));
    listeners.add(relay);
    return () => void listeners.delete(relay);
  }, [listeners]);
}

/** Render again whenever the room changes. @param {Room} room */
export function useRoom(room) {
  const [, redraw] = useState({});
  useListener(room.listeners.change, () => redraw({}));
  return room.state;
}

/** Awaited before an event is folded, unless the tab is hidden or behind. @param {Room} room @param {Listener} animate */
export const useAnimator = (room, animate) => useListener(room.listeners.animate, animate);

/** Called after every event is folded, animated or not. @param {Room} room @param {Listener} listener */
export const useEvents = (room, listener) => useListener(room.listeners.event, listener);

/** @param {Room} room @param {(refusal: Refused) => void} listener */
export const useRefusal = (room, listener) => useListener(room.listeners.refusal, listener);
