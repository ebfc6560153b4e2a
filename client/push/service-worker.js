// Shows notices, and opens their rooms. It answers no request and caches nothing, so it cannot serve a stale page.

export {}; // so that tsc keeps these names out of the page's globals

/** tsc knows the page's globals, and not a worker's. @type {any} */
const worker = self;

/** @param {string} code */
const linkTo = (code) => new URL(`r/${code}`, worker.registration.scope).href;

/** A room's new notice replaces its last. @param {import("../protocol.js").PushMessage} message */
const show = ({ code, title, body, language }) =>
  worker.registration.showNotification(title, {
    body,
    lang: language,
    tag: code,
    renotify: true,
    icon: "icon-192.png",
    badge: "badge.png",
  });

/** @param {string} link */
async function open(link) {
  /** @type {{url: string, focus(): unknown}[]} */
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.split(/[?#]/)[0] === link);
  return tab ? tab.focus() : worker.clients.openWindow(link);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("push", (/** @type {any} */ event) => event.waitUntil(show(event.data.json())));
worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(open(linkTo(event.notification.tag)));
});
