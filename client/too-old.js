// Any browser must be able to parse this, so it keeps to the JavaScript of 1999.
// The last of these three arrived in Safari 15.4, Chrome 95 and Firefox 102, the oldest that we support.
if (!("reportError" in window && "HTMLDialogElement" in window && "TransformStream" in window)) {
  document.styleSheets[0].disabled = true;
  document.body.innerHTML = TOO_OLD;
}
