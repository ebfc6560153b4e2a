// Reads a minified stylesheet, and prints what one of the oldest supported browsers lacks, by MDN's data.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { OLDEST } from "../../scripts/bundle.js";

const { css: known } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const BROWSERS = { safari_ios: OLDEST.ios, chrome: OLDEST.chrome, firefox: OLDEST.firefox };
// The data has no entry for each unit.
const UNITS = "px em rem ch ex vw vh vmin vmax fr pt mm cm in deg turn s ms".split(" ");

const sheet = readFileSync(0, "utf8").replace(/\/\*.*?\*\/|url\(.*?\)|".*?"/g, "");
const lacking = new Set();

function check(name, feature) {
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: since, version_removed: until, flags, prefix, alternative_name: alias }) =>
          since &&
          Number(since.replace("≤", "")) <= oldest &&
          !(until && Number(until) <= oldest) &&
          !flags &&
          (!prefix || sheet.includes(prefix + name)) &&
          (!alias || sheet.includes(alias)),
      );
  if (feature && !Object.entries(BROWSERS).every(has)) lacking.add(name);
}

const each = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

for (const [, property, value] of sheet.matchAll(/(?<=[{;])([\w-]+):([^;{}]*)(?=[;}])/g)) {
  const feature = known.properties[property];
  check(property, feature);
  for (const word of value.split(/[ ,]/)) check(`${property}: ${word}`, feature?.[word]);
  for (const name of each(value, /([\w-]+)\(/g)) {
    check(`${name}()`, known.types[name] ?? Object.values(known.types).find((type) => type[name])?.[name]);
  }
  for (const unit of each(value, /(?<![\w#.-])-?[\d.]+([a-z]+)\b/g)) {
    if (!UNITS.includes(unit)) lacking.add(unit);
  }
}
for (const head of each(sheet, /([^{};]+)\{/g)) {
  if (head.startsWith("@")) {
    const [rule] = each(head, /@([\w-]+)/g);
    check(`@${rule}`, known["at-rules"][rule]);
    for (const name of each(head, /\(([\w-]+)/g)) check(name, known["at-rules"].media[name]);
  } else for (const name of each(head, /:([\w-]+)/g)) check(`:${name}`, known.selectors[name]);
}
console.log(JSON.stringify([...lacking]));
