// What compiled classes, calls and statements need, beside the built-in values.
export * from "./abstract.js";
export * from "./attributes.js";
export * from "./border.js";
export * from "./calls.js";
export * from "./checks.js";
export * from "./classes.js";
export * from "./dispatch.js";
export * from "./documentation.js";
export * from "./enums.js";
export * from "./records.js";
export * from "./statements.js";
export * from "./typed.js";
