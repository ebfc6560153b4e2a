/** The last of these three arrived in Safari 15.4, Chrome 95 and Firefox 102, the oldest that we support. */
export function isSupported() {
  return "reportError" in window && "HTMLDialogElement" in window && "TransformStream" in window;
}
