// A browser has one push subscription for the site, and gives it to each room whose notices it wants.

import { api } from "../net/api.js";
import { keep, kept } from "../net/kept.js";
import { language } from "../ui/locale.js";

/** @import { Room } from "../net/room.js" */

/** Why this browser can have no notices, if it cannot. @returns {"insecure" | "install" | "missing" | "blocked" | null} */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window && "Notification" in window))
    return "standalone" in navigator ? "install" : "missing"; // only Safari has `standalone`
  return Notification.permission === "denied" ? "blocked" : null;
}

/** @param {Room} room */
export const isOn = (room) =>
  Boolean(kept(room.code).notices) && !obstacle() && Notification.permission === "granted";

/** Call it straight from a tap, or Safari will not ask. @param {Room} room */
export async function turnOn(room) {
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe(room);
  keep(room.code, { notices: true });
}

/** @param {Room} room */
export async function turnOff({ code, token }) {
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (subscription)
    await api(`rooms/${code}/push`, { method: "DELETE", token, body: { endpoint: subscription.endpoint } });
  keep(code, { notices: false });
}

/** Also at each visit, since the browser's address, its language or the server's key may have changed. @param {Room} room */
export async function subscribe({ code, token }) {
  await navigator.serviceWorker.register("service-worker.js");
  const [{ pushManager }, { key }] = await Promise.all([navigator.serviceWorker.ready, api("push-key")]);
  const known = await pushManager.getSubscription();
  if (known && base64url(known.options.applicationServerKey) !== key) await known.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await api(`rooms/${code}/push`, { method: "PUT", token, body: { ...subscription.toJSON(), language } });
}

/** Take the room's notice off the screen. @param {Room} room */
export async function dismiss({ code }) {
  const registration = await navigator.serviceWorker.getRegistration();
  for (const notice of (await registration?.getNotifications({ tag: code })) ?? []) notice.close();
}

/** @param {ArrayBuffer | null} bytes */
const base64url = (bytes) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
