import { GAMES } from "./manifest.js";
import { reloadWhenReachable } from "./net/reload.js";
import { openRoom } from "./room/open.js";
import { recover } from "./ui/lazy.js";
import { setWords } from "./ui/words.js";

// A page restored by the Back button has a dead socket, and a link that differs only after # loads nothing.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("hashchange", () => location.hash.startsWith("#token=") && location.reload());

/** @param {HTMLElement} app */
async function open(app) {
  const ready = early.words.then(setWords, reloadWhenReachable);
  const { visit } = early;
  if (visit) return ready.then(() => openRoom(app, visit));
  const games = Promise.all(Object.values(GAMES).map((game) => game.loadHome()));
  const [{ openHome }, homes] = await Promise.all([import("./home/home.js"), games, ready]);
  openHome(
    app,
    homes.map(({ HomePanel }) => HomePanel),
  );
}

const app = document.getElementById("app"); // too-old.js may have replaced it
if (app) open(app).catch(recover);
