/** @import { ToClient, ToServer } from "../protocol.js" */

const HEARTBEAT_MS = 3000;
const PATIENCE_MS = 5000;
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
  /** What may have been lost. The server answers a ping only after all that came before it. @type {ToServer[]} */
  #outbox = [];
  /** What the ping in flight will confirm. @type {ToServer[] | undefined} */
  #confirming;
  #welcomed = false;
  #storeDown = false;
  #ended = false;
  #failures = 0;
  #timer = 0;
  #clockOffset = Date.now() - performance.now();

  /**
   * @param {string} url
   * @param {{hello(): ToServer[], receive(message: ToClient): void, lost(final: boolean): void}} owner
   */
  constructor(url, owner) {
    this.url = url;
    this.owner = owner;
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#connect();
  }

  /** The server's time, whatever this device's clock says. */
  now = () => performance.now() + this.#clockOffset;

  /** @param {ToServer} command */
  send(command) {
    this.#outbox.push(command);
    if (this.#welcomed) this.#write(command);
  }

  #connect() {
    this.#abandon();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    socket.onopen = () => {
      this.#after(2 * PATIENCE_MS, () => this.#fail());
      for (const command of this.owner.hello()) this.#write(command);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (code === TOO_LARGE) this.#dropLargest();
      this.#fail(code === FINAL);
    };
    this.#after(PATIENCE_MS, () => this.#fail());
  }

  /** @param {ToClient} message */
  #receive(message) {
    if ("now" in message) this.#setClock(message.now);
    if (message.type === "pong") {
      if (!this.#storeDown) this.#outbox = this.#outbox.filter((sent) => !this.#confirming?.includes(sent));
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
    this.owner.receive(message);
  }

  /** A message can only be late, so a socket's promptest one tells the time best. @param {number} now */
  #setClock(now) {
    const offset = now - performance.now();
    this.#clockOffset = this.#welcomed ? Math.max(this.#clockOffset, offset) : offset;
  }

  /** Sent again, it would close every later socket too. */
  #dropLargest() {
    const sizes = this.#outbox.map((command) => JSON.stringify(command).length);
    this.#outbox.splice(sizes.indexOf(Math.max(...sizes)), 1);
    this.owner.receive({ type: "error", code: "too_large", message: "", reason: null, params: {} });
  }

  #resend() {
    this.#storeDown = false;
    this.#confirming &&= [];
    for (const command of this.#outbox) this.#write(command);
  }

  #rest() {
    this.#failures = 0;
    this.#confirming = undefined;
    this.#after(HEARTBEAT_MS, () => this.#ping(PATIENCE_MS, () => this.#fail()));
  }

  /** @param {number} patience @param {() => void} otherwise */
  #ping(patience, otherwise) {
    if (!this.#confirming) this.#write({ type: "ping" });
    this.#confirming ??= [...this.#outbox];
    this.#after(patience, otherwise);
  }

  /** After sleep or a change of network, a socket may be dead and still look open. */
  #wake() {
    if (this.#ended) return;
    if (!this.#welcomed) return this.#connect();
    this.#ping(WAKING_PATIENCE_MS, () => {
      this.owner.lost(false);
      this.#connect();
    });
  }

  #fail(final = false) {
    this.#abandon();
    this.#ended = final;
    if (!final) this.#after(backOff(this.#failures++), () => this.#connect());
    this.owner.lost(final);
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
