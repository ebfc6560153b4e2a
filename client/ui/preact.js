import "./translatable.js";

export * from "preact";
export * from "preact/hooks";
