import { button } from "../ui/button.js";
import { Icon } from "../ui/icon.js";
import { h, useEffect, useState } from "../ui/preact.js";
import { t } from "../ui/words.js";
import { drawPoster } from "./poster.js";

const TYPE = "image/jpeg";
const QUALITY = 0.92;

/**
 * The result as a picture. It is an image with a `data:` address, which is what a chat app's browser can save
 * with a long press. The share sheet needs HTTPS, and many browsers have none.
 * @param {import("./poster.js").Subject} subject
 */
export default function Sharing(subject) {
  const [made, setMade] = useState(/** @type {{url: string, alt: string, file: File} | null} */ (null));
  const [failed, setFailed] = useState(false);
  const make = async () => {
    setFailed(false);
    try {
      const { canvas, alt } = await drawPoster(subject);
      const url = canvas.toDataURL(TYPE, QUALITY);
      const bytes = Uint8Array.from(atob(url.split(",")[1]), (byte) => byte.charCodeAt(0));
      // Not the room's code, which would let in whoever gets the file.
      const name = `dicehall-${new Date(subject.story.at).toLocaleDateString("sv")}-${subject.view.games}.jpg`;
      setMade({ url, alt, file: new File([bytes], name, { type: TYPE }) });
    } catch (error) {
      reportError(error);
      setFailed(true);
    }
  };
  useEffect(() => void make(), []);
  if (!made)
    return h(
      "div",
      { class: "sharing stack" },
      h("p", { role: "status" }, t(failed ? "story.failed" : "story.drawing")),
      failed && button(t("ui.retry"), make),
    );

  const files = [made.file];
  const canShare = navigator.canShare?.({ files });
  // Closing the sheet rejects too.
  const share = () => navigator.share({ files }).catch(() => {});
  return h(
    "div",
    { class: "sharing stack" },
    h("img", { src: made.url, alt: made.alt }),
    h(
      "div",
      { class: "row" },
      canShare && button(t("story.send"), share, { kind: "primary", icon: "upload" }),
      h(
        "a",
        { class: canShare ? "button" : "button primary", href: made.url, download: made.file.name },
        h(Icon, { name: "download" }),
        t("story.save"),
      ),
    ),
    h("p", { class: "muted" }, t("story.hold")),
  );
}
