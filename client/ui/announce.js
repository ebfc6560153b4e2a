const log = Object.assign(document.createElement("div"), { className: "visually-hidden", id: "announcer" });
log.setAttribute("aria-live", "polite");
document.body.append(log);

/** Have a screen reader say this, after whatever it is saying. @param {string} text */
export function announce(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > 8) log.firstChild?.remove();
}
