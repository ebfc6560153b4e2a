import { openRoom } from "./room/open.js";
import { recover } from "./ui/lazy.js";
import { loadWords } from "./ui/words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const [, code, page] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");

// A page restored by the Back button has a dead socket, and a link that differs only after # loads nothing.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

async function open() {
  if (code) return loadWords().then(() => openRoom(app, code, page));
  const [{ openHome }] = await Promise.all([import("./home/home.js"), loadWords()]);
  openHome(app);
}

open().catch(recover);
