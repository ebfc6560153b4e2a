import { api } from "../net/api.js";
import { keep } from "../net/kept.js";
import { Refused } from "../net/refusal.js";
import { ask, Dialog } from "../ui/dialog.js";
import { submitting } from "../ui/form.js";
import { h } from "../ui/preact.js";
import { load, save } from "../ui/storage.js";
import { toast } from "../ui/toast.js";
import { t } from "../ui/words.js";

/** @import { Settings } from "../protocol.js" */

let busy = false;

/**
 * Make a room and go to it.
 * @param {Partial<Settings> | import("../protocol.js").FromSaved} body
 * @param {string[]} [names] Of those who will share this device.
 */
export async function createRoom(body, path = "rooms", names = undefined) {
  if (busy) return;
  busy = true;
  try {
    const created = await withPassword((token) => api(path, { body, token }));
    if (created) return enterAsHost(created, names);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toast(error.message);
  }
  busy = false;
}

/** A game on this device alone. A blank name gets a number. @param {Partial<Settings>} settings @param {string[]} names */
export const createLocalRoom = (settings, names) => createRoom({ ...settings, local: true }, "rooms", names);

/** What the browser will not store travels in the address. @param {import("../protocol.js").Created} created @param {string[]} [names] */
function enterAsHost({ code, token }, names) {
  if (keep(code, { token, names })) return enter(code);
  const query = new URLSearchParams(location.search);
  for (const name of names ?? []) query.append("name", name);
  location.assign(Object.assign(new URL(`r/${code}#token=${token}`, document.baseURI), { search: query }));
}

/** The query may hold the language, where storage is blocked. @param {string} code */
export const roomLink = (code) => `r/${code}${location.search}`;

/** @param {string} code */
export const enter = (code) => location.assign(roomLink(code));

/**
 * Try with the password that last worked, and ask until one does. Null if the person gives up.
 * @param {(password: string) => Promise<import("../protocol.js").Created>} attempt
 */
async function withPassword(attempt) {
  /** @type {string | null} */
  let password = load("password", "");
  while (password !== null) {
    try {
      const created = await attempt(password);
      save("password", password || null);
      return created;
    } catch (error) {
      if (!(error instanceof Refused && error.code === "password")) throw error;
      password = await askPassword(password && error.message);
    }
  }
  return null;
}

/** @param {string} complaint @returns {Promise<string | null>} */
function askPassword(complaint) {
  return ask((close) => {
    const onSubmit = submitting("password", close);
    const field = {
      type: "password",
      name: "password",
      "aria-label": t("home.password"),
      autofocus: true,
      required: true,
    };
    return h(
      Dialog,
      { title: t("home.password"), onClose: () => close(null) },
      h(
        "form",
        { class: "stack", onSubmit },
        h("p", null, t("home.password_text")),
        complaint && h("b", { role: "alert" }, complaint),
        h(
          "div",
          { class: "entry" },
          h("input", field),
          h("button", { class: "button primary" }, t("home.create")),
        ),
      ),
    );
  });
}
