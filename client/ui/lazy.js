import { h, useEffect, useState } from "./preact.js";
import { t } from "./text.js";
import { toast } from "./toast.js";

/** @import { ComponentType, FunctionComponent } from "./preact.js" */

/** A module that failed once fails for the page's life, so load the page again when the server answers. */
export async function recover(/** @type {unknown} */ error) {
  reportError(error);
  toast(t("load_failed"));
  while (!(await fetch("healthz").catch(() => null))?.ok) await new Promise((done) => setTimeout(done, 2000));
  // The mark survives the reload, so a module that stays broken cannot cause a loop.
  if (Date.now() - (history.state?.recovered ?? 0) < 20_000) return;
  history.replaceState({ ...history.state, recovered: Date.now() }, "");
  location.reload();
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
      source().then((found) => {
        loaded = "default" in found ? found.default : found;
        redraw(true);
      }, recover);
    }, []);
    return loaded ? h(loaded, props) : null;
  };
}
