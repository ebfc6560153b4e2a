// One run against one server, printed as a line of JSON. compare.js starts it, with its plan as the argument.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { cpuMicros, freePort, GENERATOR_CORE, idleMicros, rssKiB, SERVER_CORE } from "./lib/process.js";
import { SEATS } from "./lib/rules.js";
import { openTable } from "./lib/table.js";

/** @import { Driver } from "./lib/table.js" */

const GRACE_SECONDS = 120;

/** @param {number[]} values */
const sum = (values) => values.reduce((a, b) => a + b, 0);
/** @param {number} value */
const round = (value, digits = 0) => Number(value.toFixed(digits));

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {{peer: string, executable?: string, rooms: number, seconds: number, pace: number, warmup: number}} */
const args = JSON.parse(process.argv[2]);
setTimeout(fail, (args.warmup + args.seconds + GRACE_SECONDS) * 1000, "timed out");
execFileSync("taskset", ["-a", "-c", "-p", GENERATOR_CORE, process.pid]);

/** @type {Driver} */
const driver = await import(`./drivers/${args.peer}.js`);
const port = await freePort();
const pids = await driver.start(port, args.executable);
await sleep(1000);
const idleRss = sum(pids.map(rssKiB));

const latencies = [];
const tables = [];
while (tables.length < args.rooms)
  tables.push(await openTable(driver, port, args.pace, (ms) => latencies.push(ms)));
for (const [i, table] of tables.entries()) setTimeout(table.play, (args.pace * i) / args.rooms);

const sample = () => ({
  micros: performance.now() * 1000,
  moves: latencies.length,
  server: pids.map(cpuMicros),
  generator: cpuMicros(process.pid),
  idle: idleMicros(SERVER_CORE) + idleMicros(GENERATOR_CORE),
  bytes: sum(tables.map((table) => table.bytesRead())),
});

await sleep(args.warmup * 1000);
const before = sample();
await sleep(args.seconds * 1000);
const after = sample();
const rss = sum(pids.map(rssKiB));

for (const table of tables) table.stop();
for (let i = 0; i < 100 && !tables.every((table) => table.settled()); i++) await sleep(50);
for (const table of tables) table.verify();

/** @param {Exclude<keyof typeof after, "server">} key */
const delta = (key) => after[key] - before[key];
const moves = delta("moves") || fail("no move finished in the measured window");
const serverCpu = after.server.map((micros, i) => micros - before.server[i]);
const sorted = Float64Array.from(latencies.slice(before.moves, after.moves)).sort();
/** @param {number} micros */
const percentOfCore = (micros) => round((100 * micros) / delta("micros"));

console.log(
  JSON.stringify({
    moves,
    movesPerSec: round((moves * 1e6) / delta("micros")),
    cpuUsPerMove: round(sum(serverCpu) / moves, 1),
    storeUsPerMove: round(sum(serverCpu.slice(0, -1)) / moves, 1),
    p50Ms: round(sorted[Math.floor(moves * 0.5)], 2),
    p99Ms: round(sorted[Math.floor(moves * 0.99)], 2),
    bytesPerMove: round(delta("bytes") / moves, 1),
    rssKiBPerConn: round((rss - idleRss) / (args.rooms * SEATS), 1),
    idleRssMiB: round(idleRss / 1024),
    rssMiB: round(rss / 1024),
    serverCpuPct: percentOfCore(sum(serverCpu)),
    generatorCpuPct: percentOfCore(delta("generator")),
    otherCpuPct: percentOfCore(2 * delta("micros") - delta("idle") - sum(serverCpu) - delta("generator")),
  }),
);
process.exit(0);
