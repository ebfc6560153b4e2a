import { button } from "../ui/button.js";
import { useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";

/** Shown only where the browser offers to install the site. The others have it in their own menus. */
export function Install() {
  const [offer, setOffer] = useState(/** @type {any} */ (null));
  useEffect(() => {
    addEventListener("beforeinstallprompt", setOffer);
    return () => removeEventListener("beforeinstallprompt", setOffer);
  }, []);
  const install = () => {
    offer.prompt();
    setOffer(null);
  };
  return offer && button(t("home.install"), install, { icon: "download", kind: "small" });
}
