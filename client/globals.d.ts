/** What early.js has started, for main.js to take over. */
declare var early: { visit?: import("./early.js").Visit; words: Promise<any> };

/** The message of too-old.js in every language, as HTML. The bundler fills it in. */
declare const TOO_OLD: string;
