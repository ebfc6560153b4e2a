/** What early.js has started, for main.js to take over. */
declare var early: {
  visit?: import("./early.js").Visit;
  words: Promise<any>;
  /** The bundler wraps an `import()` in this if the module needs sections of words, or stylesheets, that the first load lacks. */
  withFiles(module: Promise<unknown>, sections: string[], sheets: string[]): Promise<unknown>;
};

/** The message of too-old.js in every language, as HTML. The bundler fills it in. */
declare const TOO_OLD: string;

/** A module behind `import()` may import its stylesheet, which then arrives with it. */
declare module "*.css";
