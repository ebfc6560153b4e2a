import { Toggle } from "./controls.js";
import { askForSensor, shakeOn, touch } from "./gestures.js";
import { h, useState } from "./preact.js";
import { save } from "./storage.js";
import { t } from "./words.js";

/** Only where there may be a sensor. No browser has one for a page on plain HTTP. */
export function ShakeToggle() {
  const [checked, show] = useState(shakeOn);
  const [refused, setRefused] = useState(false);
  if (!touch.matches || !isSecureContext || !window.DeviceMotionEvent) return null;

  /** @param {boolean} wanted */
  async function onChange(wanted) {
    show(wanted);
    const denied = wanted && (await askForSensor()) === "denied";
    save("shake", wanted && !denied);
    setRefused(denied);
    if (denied) show(false);
  }
  const about = refused ? t("menu.shake_refused") : undefined;
  return h(Toggle, { label: t("menu.shake"), about, checked, onChange });
}
