/** What early.js has started, for main.js to take over. */
declare var early: { visit?: import("./early.js").Visit; words: Promise<any>;
/** The bundler wraps an `import()` in this if the module needs sections of words that the first file lacks. */
withWords(module: Promise<unknown>, sections: string[]): Promise<unknown> };

/** The message of too-old.js in every language, as HTML. The bundler fills it in. */
declare const TOO_OLD: string;
