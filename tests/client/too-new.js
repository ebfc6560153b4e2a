// Prints the browser functions that the script on stdin calls, and that one of our oldest browsers lacks.
// tsc's `lib` does this for the language itself, but knows only today's DOM.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { OLDEST } from "../../scripts/bundle.js";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
// The members of the many other interfaces would only be mistaken for our own functions.
const USED =
  /^(Window|Document|Node|Element|HTML(Input|Dialog|Form|Select)?Element|Navigator|Abort\w+|URL\w*|Response|Crypto|Animation|Audio(Param|Context))$/;

const supported = ({ __compat: { support } }) =>
  Object.entries(OLDEST).every(([browser, version]) =>
    [support[browser === "ios" ? "safari_ios" : browser]]
      .flat()
      .some(
        ({ version_added: added, flags, prefix, alternative_name: renamed }) =>
          added && !flags && !prefix && !renamed && Number(added.replace("≤", "")) <= version,
      ),
  );

// A name is too new if nothing of that name is old enough, since the script does not say whose it calls.
const [old, recent] = [new Set(), new Set()];
for (const [owner, feature] of Object.entries({ ...api, ...javascript.builtins })) {
  for (const [key, each] of [[owner, feature], ...Object.entries(feature)]) {
    if (!each.__compat) continue;
    const name = key.endsWith("_static") ? `${owner}.${key.replace("_static", "")}` : key;
    if (supported(each)) old.add(name);
    else if (key === owner || USED.test(owner)) recent.add(name);
  }
}
// Shorter names are the minifier's.
const calls = readFileSync(0, "utf8").matchAll(/(?:[A-Z]\w+\.)?(\w{3,})(?=(?:\?\.)?\()|(?<=new )\w{3,}/g);
const called = new Set([...calls].flat());
console.log([...called].filter((name) => recent.has(name) && !old.has(name)).join(" "));
