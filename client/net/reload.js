const RETRY_MS = 2000;

/** Whether the server answers a plain request. */
export const reachable = async () => Boolean((await fetch("healthz").catch(() => null))?.ok);

/** Resolves only if the page has been reloaded for this reason already, so it cannot loop. @param {string} reason */
export async function reloadOnce(reason) {
  if (history.state?.reloaded === reason) return;
  history.replaceState({ ...history.state, reloaded: reason }, "");
  location.reload();
  await new Promise(() => {});
}

/** For a file that did not load. If it keeps failing, the page reloads once a minute. */
export async function reloadWhenReachable() {
  while (true) {
    if (await reachable()) await reloadOnce(`failed ${Math.floor(Date.now() / 60_000)}`);
    await new Promise((done) => setTimeout(done, RETRY_MS));
  }
}
