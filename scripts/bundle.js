// Builds client/dist from the sources in client/. `node scripts/bundle.js [folder]` writes it.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** @import { BuildOptions, Metafile, Plugin } from "esbuild" */
/** @typedef {Record<string, string | Uint8Array>} Files By their paths in the bundle. */

const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CLIENT = join(ROOT, "client");
export const DIST = join(CLIENT, "dist");
export const OLDEST = { safari: 15.4, ios: 15.4, chrome: 95, firefox: 102 };
const NOTICE = "Made by scripts/generate. Do not edit.";
const LIBRARIES = ["preact", "@noble/hashes"];

/** @satisfies {BuildOptions} */
const OPTIONS = {
  absWorkingDir: CLIENT,
  outdir: DIST,
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  bundle: true,
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  write: false,
};
const BANNER = { js: `// ${NOTICE}`, css: `/* ${NOTICE} */` };

/** @param {string} path */
const read = (path) => readFileSync(resolve(CLIENT, path), "utf8");

/**
 * esbuild does not know that main.js has always run before an `import()`, so it would cut main.js into a
 * file for each set of lazy modules that share a piece. Making every such module import all of main.js
 * keeps it whole. The import goes last, so that errors keep their line numbers.
 * @param {string[]} lazyModules @returns {Plugin}
 */
const keepMainWhole = (lazyModules) => ({
  name: "keep-main-whole",
  setup(plugin) {
    const paths = lazyModules.map((name) => join(CLIENT, name));
    const main = JSON.stringify(join(CLIENT, "main.js"));
    plugin.onLoad({ filter: /\.js$/ }, ({ path }) =>
      paths.includes(path) ? { contents: `${read(path)}\nimport ${main};` } : undefined,
    );
  },
});

/** The modules that only an `import()` reaches. @param {Metafile["inputs"]} inputs */
function lazyModules(inputs) {
  const eager = new Set(["main.js"]);
  for (const name of eager) {
    for (const { path, kind } of inputs[name].imports) {
      if (kind === "import-statement" && path in inputs) eager.add(path);
    }
  }
  const lazy = Object.values(inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind }) => kind === "dynamic-import")
    .map(({ path }) => path);
  const both = lazy.find((path) => eager.has(path));
  if (both) throw new Error(`${both} is part of main.js already, so import it without import().`);
  return lazy;
}

/**
 * A script is named after a module in it: five-dice/game.js gives five-dice.game.js. The server puts a
 * hash in every address, and without one in the names, a rebuild changes files instead of replacing them.
 * @param {Metafile["outputs"][string]} output
 */
function scriptName({ entryPoint, inputs }) {
  if ("main.js" in inputs) return "main.js";
  const module = entryPoint ?? `shared/${Object.keys(inputs).at(-1)}`;
  return module.replace("../node_modules/", "").replaceAll("/", ".");
}

/** A stylesheet is named like a script: party/host/host.css gives party.host.host.css. @param {string} path */
const sheetName = (path) => relative(CLIENT, path).replaceAll(sep, ".");

/**
 * Leaves a module's `import "./part.css"` in the script for `withFiles` to find, and notes the stylesheet.
 * @param {Set<string>} sheets @returns {Plugin}
 */
const noteSheets = (sheets) => ({
  name: "note-sheets",
  setup(plugin) {
    plugin.onResolve({ filter: /\.css$/ }, ({ path, resolveDir }) => {
      sheets.add(join(resolveDir, path));
      return { path: sheetName(join(resolveDir, path)), external: true };
    });
  },
});

/** @param {Set<string>} sheets Gets the stylesheets that the modules import. @returns {Promise<Files>} */
async function scripts(sheets) {
  /** @satisfies {BuildOptions} */
  const options = { ...OPTIONS, entryPoints: ["main.js"], format: "esm", splitting: true, metafile: true };
  const { inputs } = (await build({ ...options, plugins: [noteSheets(sheets)] })).metafile;
  const plugins = [noteSheets(sheets), keepMainWhole(lazyModules(inputs))];
  const { outputFiles, metafile } = await build({ ...options, plugins, banner: BANNER });
  const names = Object.fromEntries(
    Object.entries(metafile.outputs)
      // This leaves out the entry point's own file, which does nothing but import the real main.js.
      .filter(([, output]) => output.entryPoint !== "main.js")
      .map(([path, output]) => [basename(path), scriptName(output)]),
  );
  return Object.fromEntries(
    outputFiles
      .filter(({ path }) => basename(path) in names)
      .map(({ path, text }) => [
        names[basename(path)],
        text.replace(/"\.\/([\w-]+\.js)"/g, (_, name) => `"./${names[name]}"`),
      ]),
  );
}

/** `@import "games"` stands for every folder's game.css, so that a new game edits no list. @type {Plugin} */
const gameStyles = {
  name: "game-styles",
  setup(plugin) {
    const paths = readdirSync(CLIENT)
      .sort()
      .map((folder) => `./${folder}/game.css`);
    const imports = paths
      .filter((path) => existsSync(join(CLIENT, path)))
      .map((path) => `@import "${path}";`);
    plugin.onResolve({ filter: /^games$/ }, ({ path }) => ({ path, namespace: "games" }));
    plugin.onLoad({ filter: /^games$/, namespace: "games" }, () => ({
      contents: imports.join(""),
      loader: "css",
      resolveDir: CLIENT,
    }));
  },
};

/** styles.css, the lazy parts' stylesheets, and their art. @param {Set<string>} sheets @returns {Promise<Files>} */
async function styles(sheets) {
  const paths = [join(CLIENT, "styles.css"), ...sheets];
  const { outputFiles } = await build({
    ...OPTIONS,
    entryPoints: paths.map((path) => ({ in: path, out: basename(sheetName(path), ".css") })),
    outbase: CLIENT,
    plugins: [gameStyles],
    loader: { ".svg": "file" },
    assetNames: "[dir]/[name]",
    banner: BANNER,
  });
  return Object.fromEntries(outputFiles.map(({ path, contents }) => [path.slice(DIST.length + 1), contents]));
}

/** @typedef {Record<string, Record<string, Record<string, string>>>} Locales By language, section and key. */

/** English first, and without the notes for translators. @returns {Locales} */
function readLocales() {
  /** @type {(key: string, value: unknown) => unknown} */
  const dropNotes = (key, value) => (key.startsWith("@") ? undefined : value);
  const names = readdirSync(join(CLIENT, "locales")).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    ["en.json", ...names.sort()].map((name) => [
      basename(name, ".json"),
      JSON.parse(read(`locales/${name}`), dropNotes),
    ]),
  );
}

/**
 * A guest's first load has only the sections of words that main.js uses. Each other section is a file of its
 * own, as is each stylesheet that a module imports. Every `import()` is made to fetch those it needs alongside.
 * @param {Files} scripts @param {Locales} locales @returns {Files}
 */
function withFiles(scripts, locales) {
  /** @type {(name: string, section: string) => boolean} */
  const uses = (name, section) => new RegExp(`["'\`]${section}\\.`).test(String(scripts[name]));
  const later = Object.keys(locales.en).filter((section) => !uses("main.js", section));
  const SHEET = /import"([^"]+)\.css";?/g;
  if (String(scripts["main.js"]).match(SHEET)) throw new Error("What main.js draws belongs in styles.css.");
  /** @type {(name: string) => string[][]} The sections and the stylesheets, those of shared pieces first. */
  const neededBy = (name) => {
    const reached = new Set([name]);
    for (const each of reached) {
      for (const [, imported] of String(scripts[each]).matchAll(/(?:from|import)"\.\/(.+?)"/g))
        reached.add(imported);
    }
    const sheets = [...reached].reverse().flatMap((each) => [...String(scripts[each]).matchAll(SHEET)]);
    return [
      later.filter((section) => [...reached].some((each) => uses(each, section))),
      [...new Set(sheets.map(([, sheet]) => sheet))],
    ];
  };
  /** @type {Files} */
  const files = {};
  for (const [name, text] of Object.entries(scripts)) {
    files[name] = String(text)
      .replace(SHEET, "")
      .replace(/import\("\.\/(.+?)"\)/g, (call, imported) => {
        const needs = neededBy(imported);
        return needs.flat().length ? `early.withFiles(${call},${JSON.stringify(needs).slice(1, -1)})` : call;
      });
  }
  for (const [language, words] of Object.entries(locales)) {
    const first = Object.entries(words).filter(([section]) => !later.includes(section));
    files[`words/${language}.json`] = JSON.stringify(Object.fromEntries(first));
    for (const section of later) {
      if (!Object.keys(scripts).some((name) => uses(name, section))) continue; // it is the server's
      files[`words/${language}.${section}.json`] = JSON.stringify({ [section]: words[section] });
    }
  }
  return files;
}

/** A text in every language, for where the reader's is not known. @param {Locales} locales @param {string} key */
function everyLanguage(locales, key) {
  const [section, name] = key.split(".");
  return Object.entries(locales).map(([language, words]) => ({ language, text: words[section][name] }));
}

/** The same as HTML. @param {Locales} locales @param {string} key */
const paragraphs = (locales, key) =>
  everyLanguage(locales, key)
    .map(({ language, text }) => [language, text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`)])
    .map(([language, text]) => `<p lang="${language}">${text}</p>`)
    .join("");

/** What the server puts in a page's head. A chat app does not say who will read it. @param {Locales} locales */
function previews(locales) {
  /** @type {(key: string, gap: string) => string} */
  const line = (key, gap) => [...new Set(everyLanguage(locales, key).map(({ text }) => text))].join(gap);
  return Object.fromEntries(
    Object.keys(locales.en.preview).map((kind) => [
      kind,
      {
        title: kind === "site" ? "Dicehall" : line(`ui.${kind}`, " · "),
        description: line(`preview.${kind}`, " "),
        picture: `preview-${kind}.png`,
      },
    ]),
  );
}

/** One script that is no module. @param {string} entry @param {BuildOptions} [options] */
async function classicScript(entry, options) {
  const { outputFiles } = await build({ ...OPTIONS, entryPoints: [entry], ...options, write: false });
  return outputFiles[0].text;
}

/** @param {Locales} locales */
async function page(locales) {
  const early = await classicScript("early.js");
  return read("index.html")
    .replace("<!-- early.js -->", () => early.trim())
    .replace("<!-- no-script -->", () => paragraphs(locales, "ui.no_script"))
    .replace(/^ *<!--.*-->\n/gm, "")
    .replace("\n", `\n<!-- ${NOTICE} -->\n`);
}

/** @param {Locales} locales */
const tooOld = (locales) =>
  classicScript("too-old.js", {
    target: "es5",
    charset: "ascii",
    banner: BANNER,
    define: { TOO_OLD: JSON.stringify(paragraphs(locales, "ui.too_old")) },
  });

const licenses = () =>
  LIBRARIES.map((name) => `${name}\n\n${read(`../node_modules/${name}/LICENSE`)}`).join("\n\n");

/** If the build fails, the folder stays as it was. @param {string} folder */
export async function writeBundle(folder) {
  const locales = readLocales();
  /** @type {Set<string>} */
  const sheets = new Set();
  /** @type {Files} */
  const files = {
    ...withFiles(await scripts(sheets), locales),
    ...(await styles(sheets)),
    // The server reads these.
    ...Object.fromEntries(
      Object.entries(locales).map(([tag, words]) => [`locales/${tag}.json`, JSON.stringify(words)]),
    ),
    "index.html": await page(locales),
    "too-old.js": await tooOld(locales),
    "service-worker.js": await classicScript("push/service-worker.js", { banner: BANNER }),
    "previews.json": JSON.stringify(previews(locales)),
    "licenses.txt": licenses(),
  };
  for (const name of folder === DIST && existsSync(DIST) ? readdirSync(DIST) : []) {
    if (name !== "public") rmSync(join(DIST, name), { recursive: true }); // pictures.js writes that one
  }
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await writeBundle(process.argv[2] ?? DIST);
