// Any browser must be able to parse this and what it imports, so both keep to the JavaScript of 1999.
import { isSupported } from "./supported.js";

if (!isSupported()) {
  document.styleSheets[0].disabled = true;
  document.body.innerHTML = TOO_OLD;
}
