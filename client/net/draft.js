/**
 * @import { Settings } from "../protocol.js"
 * @import { Refused } from "./refusal.js"
 * @import { Room } from "./room.js"
 */

import { load, save } from "../ui/storage.js";

const REFUSALS = ["bad_settings", "bad_message", "too_fast", "too_large"];

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * The room's settings under this host's changes, shared by every panel of the lobby. A change is sent at
 * once and shown until the server has answered it. One that is refused stays, even through a reload,
 * to be put right or discarded.
 */
export class Draft {
  /** Why the changes are not saved. */
  problem = "";
  /** @type {Record<string, unknown>} */
  #changes = {};
  /** @type {(() => void)[]} */
  #awaitingAnswer = [];
  #restored = false;
  #room;
  #redraw;

  /** @param {Room} room @param {() => void} redraw */
  constructor(room, redraw) {
    this.#room = room;
    this.#redraw = redraw;
  }

  /** @returns {Settings} */
  get settings() {
    return { ...this.#room.state.room.settings, ...this.#changes };
  }

  /** @param {Record<string, unknown>} changes */
  change = (changes) => {
    const retry = this.problem && Object.keys(this.#changes).some((name) => !(name in changes));
    this.#changes = { ...this.#changes, ...changes };
    this.problem = "";
    this.#room.send({ type: "amend", changes });
    // What was refused must not hold this change up, and may be acceptable now.
    if (retry) this.#room.send({ type: "amend", changes: this.#changes });
    this.#redraw();
  };

  /** Resolves once every change is saved or refused. @returns {Promise<void>} */
  async settled() {
    if (this.#pending && !this.problem)
      await new Promise((done) => this.#awaitingAnswer.push(() => done(null)));
  }

  discard = () => {
    this.#keep(() => false);
    this.#redraw();
  };

  /** Forget the changes that the room now shows, and all of them once they can no longer be made. */
  follow() {
    const { host, room: view } = this.#room.state;
    if (host && !this.#restored) {
      this.#restored = true;
      [this.#changes, this.problem] = load(this.#key, [{}, ""]);
    }
    this.#keep(
      (name, value) => host && view.phase === "lobby" && !same(value, Reflect.get(view.settings, name)),
    );
  }

  /** Every change has had its answer. What still differs was tidied by the server, or overtaken by another host. */
  answered() {
    if (!this.problem && this.#pending) this.discard();
  }

  /** @param {Refused} refusal */
  refused({ code, message }) {
    if (!this.#pending || !REFUSALS.includes(code)) return;
    this.problem = message;
    this.follow(); // the host may have typed the old value back meanwhile
  }

  get #key() {
    return `draft.${this.#room.code}`;
  }

  get #pending() {
    return Object.keys(this.#changes).length > 0;
  }

  /** @param {(name: string, value: unknown) => boolean} wanted */
  #keep(wanted) {
    if (!this.#pending) return;
    this.#changes = Object.fromEntries(Object.entries(this.#changes).filter((change) => wanted(...change)));
    if (!this.#pending) this.problem = "";
    if (this.#pending && !this.problem) return;
    save(this.#key, this.problem ? [this.#changes, this.problem] : null);
    for (const done of this.#awaitingAnswer.splice(0)) done();
  }
}
