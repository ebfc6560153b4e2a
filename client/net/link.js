import { reachable } from "./reload.js";

/** @import { ToClient, ToServer } from "../protocol.js" */
/** @typedef {"reconnecting" | "blocked" | "closed"} Loss `blocked`: plain requests get through, and sockets do not. */
/** @typedef {{receive(message: ToClient): void, lost(how: Loss): void}} Owner */

const HEARTBEAT_MS = 3000;
const PATIENCE_MS = 5000;
const LONGEST_PATIENCE_MS = 30_000;
const WAKING_PATIENCE_MS = 1000;
const LONGEST_RETRY_MS = 3000;
const FINAL = 4000;
const TOO_LARGE = 1009;

/** The wait before a retry. Jitter keeps a hall of phones from all returning at once. @param {number} failures */
const backOff = (failures) => Math.min(250 * 2 ** failures, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);

/** A socket that notices when it has died, connects again, and repeats what may not have arrived. */
export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Owner | undefined} */
  #owner;
  /** What happened before there was an owner. @type {((owner: Owner) => void)[]} */
  #untold = [];
  /** What may have been lost. The server answers a ping only after all that came before it. @type {ToServer[]} */
  #outbox = [];
  /** What the ping in flight will confirm. @type {ToServer[] | undefined} */
  #confirming;
  #opened = false;
  #welcomed = false;
  #storeDown = false;
  #ended = false;
  /** Whether the server answered a plain request, made when the last socket had failed to open. */
  #reachable = false;
  #failures = 0;
  /** How long an answer may take. It doubles when that was too short, and follows the pings' round trips. */
  #patience = PATIENCE_MS;
  #pingedAt = 0;
  #timer = 0;
  /** The server's time less `performance.now()`, once a message has told it. @type {number | undefined} */
  #clockOffset;
  #lastStamp = 0;

  /** @param {string} url @param {ToServer[]} greeting What each socket says first. */
  constructor(url, greeting) {
    this.url = url;
    this.greeting = greeting;
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#connect();
  }

  /** The owner is told at once of all that has happened so far. @param {Owner} owner */
  attach(owner) {
    this.#owner = owner;
    for (const news of this.#untold.splice(0)) news(owner);
  }

  /** The server's time, whatever this device's clock says. */
  now = () => performance.now() + (this.#clockOffset ?? 0);

  /** Whether the server may have yet to answer a command of this type. @param {ToServer["type"]} type */
  isSending = (type) => this.#outbox.some((command) => command.type === type);

  /** @param {ToServer} command */
  send(command) {
    const stamped = { ...command, at: this.#stamp() };
    this.#outbox.push(stamped);
    if (this.#welcomed) this.#write(stamped);
  }

  /** Ask now whether all that was sent has been answered, and not at the next heartbeat. */
  hurry() {
    if (this.#welcomed && !this.#storeDown) this.#ping();
  }

  /** When a command was given, by which the server keeps a resent one from undoing a later one. */
  #stamp() {
    this.#lastStamp = Math.max(this.#lastStamp + 1, Math.floor(this.now()));
    return this.#lastStamp;
  }

  #connect() {
    this.#abandon();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.onopen = () => {
      this.#opened = true;
      this.#reachable = false;
      this.#giveUpAfter(2 * this.#patience);
      for (const command of this.greeting) this.#write(command);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === TOO_LARGE) this.#dropLargest();
      this.#fail(code === FINAL);
    };
    this.#opened = false;
    this.#giveUpAfter(this.#patience);
  }

  /** @param {ToClient} message */
  #receive(message) {
    if ("now" in message) this.#setClock(message.now);
    if (message.type === "pong") {
      if (!this.#storeDown) this.#outbox = this.#outbox.filter((sent) => !this.#confirming?.includes(sent));
      this.#setPatience(2 * (performance.now() - this.#pingedAt));
      this.#rest();
    } else if (message.type === "welcome" && !this.#welcomed) {
      this.#welcomed = true;
      this.#resend();
      this.#rest();
    } else if (message.type === "status" && message.available) {
      this.#resend();
    } else if (message.type === "status" || (message.type === "error" && message.code === "unavailable")) {
      this.#storeDown = true;
    }
    this.#tell((owner) => owner.receive(message));
  }

  /** A message can only be late, so a socket's promptest one tells the time best. @param {number} now */
  #setClock(now) {
    const offset = now - performance.now();
    const known = this.#clockOffset;
    this.#clockOffset = this.#welcomed ? Math.max(known ?? offset, offset) : offset;
    if (known !== undefined) return;
    // Until now, stamps have counted from the page's start.
    const shift = Math.floor(offset);
    this.#outbox = this.#outbox.map((sent) => ({ ...sent, at: (sent.at ?? 0) + shift }));
    this.#lastStamp += shift;
  }

  /** @param {number} ms */
  #setPatience(ms) {
    this.#patience = Math.min(Math.max(ms, PATIENCE_MS), LONGEST_PATIENCE_MS);
  }

  /** @param {(owner: Owner) => void} news */
  #tell(news) {
    if (this.#owner) news(this.#owner);
    else this.#untold.push(news);
  }

  /** Sent again, it would close every later socket too. */
  #dropLargest() {
    const sizes = this.#outbox.map((command) => JSON.stringify(command).length);
    this.#outbox.splice(sizes.indexOf(Math.max(...sizes)), 1);
    this.#tell((owner) =>
      owner.receive({ type: "error", code: "too_large", message: "", reason: null, params: {} }),
    );
  }

  #resend() {
    this.#storeDown = false;
    this.#confirming &&= [];
    for (const command of this.#outbox) this.#write({ ...command, resent: true });
  }

  #rest() {
    this.#failures = 0;
    this.#confirming = undefined;
    this.#after(HEARTBEAT_MS, () => {
      this.#ping();
      this.#giveUpAfter(this.#patience);
    });
  }

  #ping() {
    if (this.#confirming) return;
    this.#write({ type: "ping" });
    this.#confirming = [...this.#outbox];
    this.#pingedAt = performance.now();
  }

  /** After sleep or a change of network, a socket may be dead and still look open. */
  #wake() {
    if (this.#ended) return;
    if (!this.#welcomed) return this.#connect();
    this.#ping();
    this.#after(WAKING_PATIENCE_MS, () => {
      this.#tell((owner) => owner.lost("reconnecting"));
      this.#connect();
    });
  }

  /** @param {number} ms */
  #giveUpAfter(ms) {
    this.#after(ms, () => {
      this.#setPatience(2 * this.#patience);
      this.#fail();
    });
  }

  #fail(final = false) {
    this.#abandon();
    this.#ended = final;
    if (!final) this.#after(backOff(this.#failures++), () => this.#connect());
    // A server that has only just come back also answers after a failure, but then the next socket opens.
    const how = final ? "closed" : this.#reachable && !this.#opened ? "blocked" : "reconnecting";
    if (!this.#opened) reachable().then((answered) => (this.#reachable = answered && !this.#opened));
    this.#tell((owner) => owner.lost(how));
  }

  #abandon() {
    clearTimeout(this.#timer);
    this.#welcomed = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** One thing is due at a time: a retry, a ping or giving up. @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  /** @param {ToServer} command */
  #write(command) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }
}
