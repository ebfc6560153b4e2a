/** Show and speak a passing message. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const element = Object.assign(document.createElement("p"), { className: "toast", textContent: text });
  element.setAttribute("role", "alert");
  // Whatever is outside an open dialog lies behind it, and is hidden from screen readers.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(element);
  setTimeout(() => element.remove(), 2500 + text.length * 60);
}
