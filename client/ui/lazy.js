import { h, useEffect, useState } from "./preact.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

/** @import { ComponentType, FunctionComponent } from "./preact.js" */

/** A module that failed once fails for the page's life, so load the page again when the server answers. */
export async function recover(/** @type {unknown} */ error) {
  reportError(error);
  toast(t("ui.load_failed"));
  while (!(await fetch("healthz").catch(() => null))?.ok) await new Promise((done) => setTimeout(done, 2000));
  await reloadOnce(`failed ${Math.floor(Date.now() / 60_000)}`);
}

/** Resolves only if the page has been reloaded for this reason already, so it cannot loop. @param {string} reason */
export async function reloadOnce(reason) {
  if (history.state?.reloaded === reason) return;
  history.replaceState({ ...history.state, reloaded: reason }, "");
  location.reload();
  await new Promise(() => {});
}

/**
 * A component fetched when first shown: `lazy(() => import("./guide.js").then((m) => m.Guide))`.
 * A module's default export will do too.
 * @template P
 * @param {() => Promise<ComponentType<P> | {default: ComponentType<P>}>} source
 * @returns {FunctionComponent<P>}
 */
export function lazy(source) {
  /** @type {ComponentType<any> | undefined} */
  let loaded;
  return (props) => {
    const [, redraw] = useState(false);
    useEffect(() => {
      if (loaded) return redraw(true);
      source().then(
        (found) => {
          loaded = "default" in found ? found.default : found;
          redraw(true);
        },
        (error) => void recover(error),
      );
    }, []);
    return loaded ? h(loaded, props) : null;
  };
}
