// Runs the command that it is given, a server, and starts it again after each new bundle.
// Open pages then reconnect, find a new build and reload themselves, as they do after an upgrade.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLIENT, DIST, writeBundle } from "./bundle.js";

const POLL_MS = 200;
const [command, ...flags] = process.argv.slice(2);

/** Polled, since on Linux `fs.watch` loses track of a file that an editor saves by replacing it. */
const snapshot = () =>
  readdirSync(CLIENT, { recursive: true, encoding: "utf8" })
    .map((name) => join(CLIENT, name))
    .filter((path) => !path.startsWith(DIST))
    .map((path) => `${path} ${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`)
    .join();

/** @param {number | null} status */
const exit = (status) => process.exit(status ?? 0);
const start = () => spawn(command, flags, { stdio: "inherit" }).on("exit", exit);

let seen = snapshot();
await writeBundle(DIST);
let server = start();
process.on("exit", () => server.kill()).on("SIGTERM", () => exit(0));

while (true) {
  await sleep(POLL_MS);
  const now = snapshot();
  if (now === seen) continue;
  seen = now;
  try {
    await writeBundle(DIST);
  } catch (error) {
    console.error(`${error}\nThe last good bundle is still being served.`);
    continue;
  }
  server.off("exit", exit).kill();
  await once(server, "exit");
  server = start();
}
