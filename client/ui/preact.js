export * from "../vendor/hooks.js";
export * from "../vendor/preact.js";
