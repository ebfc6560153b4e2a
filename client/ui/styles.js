/** Resolves once the sheet applies, so nothing is drawn unstyled. @param {URL} url */
export function loadStyles(url) {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: url.href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
