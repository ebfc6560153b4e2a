import { reloadWhenReachable } from "../net/reload.js";
import { h, useEffect, useState } from "./preact.js";
import { toast } from "./toast.js";
import { t } from "./words.js";

/** @import { ComponentType, FunctionComponent } from "./preact.js" */

/** A module that failed once fails for the page's life, so load the page again when the server answers. */
export async function recover(/** @type {unknown} */ error) {
  reportError(error);
  toast(t("ui.load_failed"));
  await reloadWhenReachable();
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
