// Starting server processes and reading their resource use (Linux only).
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const HOST = "127.0.0.1";
export const SERVER_CORE = 0;
export const GENERATOR_CORE = 1;
const MICROS_PER_TICK = 10_000; // USER_HZ is 100.

export async function freePort() {
  const probe = net.createServer().listen(0, HOST);
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** @param {number} port @returns {Promise<boolean>} */
const accepts = (port) =>
  new Promise((resolve) => {
    const socket = net.connect(port, HOST, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on("error", () => resolve(false));
  });

/**
 * Runs `argv` on the server core and resolves to its pid once `port` accepts connections.
 * The kernel kills it when this process ends. It inherits no environment but PATH, so a
 * stray variable cannot switch on a peer's cloud mode or another store.
 * @param {(string | number)[]} argv
 * @param {{port: number, env?: Record<string, string>, cwd?: string}} options
 */
export async function launch(argv, { port, env, cwd }) {
  const child = spawn("setpriv", ["--pdeathsig", "KILL", "taskset", "-c", SERVER_CORE, ...argv], {
    cwd,
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
    stdio: ["ignore", "ignore", "inherit"],
  });
  while (!(await accepts(port))) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${argv.join(" ")} did not start`);
    await sleep(50);
  }
  return child.pid;
}

/** utime + stime of a process, all threads included. @param {number} pid */
export function cpuMicros(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return (Number(fields[11]) + Number(fields[12])) * MICROS_PER_TICK;
}

/** Time a core has spent idle or waiting for I/O. @param {number} core */
export function idleMicros(core) {
  const line = readFileSync("/proc/stat", "utf8").match(new RegExp(`^cpu${core} (.*)`, "m"))[1];
  const fields = line.split(" ");
  return (Number(fields[3]) + Number(fields[4])) * MICROS_PER_TICK;
}

/** @param {number} pid */
export const rssKiB = (pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/)[1]);
