import { recover } from "./ui/lazy.js";
import { loadWords } from "./ui/words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const [, code, page] = location.pathname.slice(new URL(document.baseURI).pathname.length).split("/");

// A page restored by the Back button has a dead socket, and a link that differs only after # loads nothing.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

await loadWords();
const opened = code
  ? import("./room/open.js").then(({ openRoom }) => openRoom(app, code, page))
  : import("./home/home.js").then(({ openHome }) => openHome(app));
opened.catch(recover);
