// Plays one workload on several servers in turn, and prints each one's medians. See docs/measurements.md.
import { spawnSync } from "node:child_process";
import { accessSync, constants, readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const RUN = fileURLToPath(new URL("run.js", import.meta.url));
const PEERS = readdirSync(new URL("drivers", import.meta.url)).map((file) => basename(file, ".js"));
const DEFAULTS = { runs: 3, rooms: 50, seconds: 15, warmup: 10, pace: 0 };
const MAY_BE_ZERO = ["warmup", "pace"];
const USAGE = `Usage: node compare.js SERVER... [--runs N] [--rooms N] [--seconds S] [--warmup S] [--pace MS]
A SERVER is ${PEERS.join(", ")}, or the path of another dicehall executable.`;

function readArguments() {
  const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" }]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const plan = { ...DEFAULTS };
  for (const [name, text] of Object.entries(values)) {
    const least = MAY_BE_ZERO.includes(name) ? 0 : 1;
    if (!/^\d+$/.test(text) || Number(text) < least) {
      throw new Error(`--${name} takes a whole number from ${least}, not "${text}".`);
    }
    plan[name] = Number(text);
  }
  if (!positionals.length) throw new Error("Name at least one server.");
  return { plan, servers: positionals.map((name) => ({ name, driver: driverFor(name), results: [] })) };
}

/** @param {string} name */
function driverFor(name) {
  if (PEERS.includes(name)) return { peer: name };
  accessSync(name, constants.X_OK);
  return { peer: "dicehall", executable: resolve(name) };
}

/** In a process of its own, so that no run inherits another's heap. @param {object} plan */
function run(plan) {
  const { status, stdout } = spawnSync(process.execPath, [RUN, JSON.stringify(plan)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error("A run failed; its reason is above.");
  return JSON.parse(stdout);
}

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Number(((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2).toFixed(2));
}

/** @param {Record<string, number>[]} results */
const summarise = (results) => ({
  ...Object.fromEntries(
    Object.keys(results[0]).map((key) => [key, median(results.map((each) => each[key]))]),
  ),
  cpuUsPerMoveByRun: results.map((each) => each.cpuUsPerMove),
});

let request;
try {
  request = readArguments();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
const { plan, servers } = request;
for (let round = 0; round < plan.runs; round++) {
  // Every other round is in reverse, so that a machine that speeds up or slows down favours no server.
  for (const { name, driver, results } of round % 2 ? servers.toReversed() : servers) {
    results.push(run({ ...plan, ...driver }));
    console.error(`${name}: ${JSON.stringify(results.at(-1))}`);
  }
}
const medians = servers.map(({ name, results }) => ({ name, ...summarise(results) }));
console.log(JSON.stringify({ ...plan, node: process.version, medians }, null, 2));
