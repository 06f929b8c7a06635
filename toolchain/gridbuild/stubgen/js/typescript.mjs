// TypeScript, from the folder of packages that is named on the command line, and what we ask of it in several places.

import { createRequire } from "node:module";

export const TOOLS = process.argv[2].replaceAll("\\", "/");
export const THREE_TYPES = `${TOOLS}/@types/three`;
export const ts = createRequire(`${TOOLS}/`)("typescript");

/** Modules are found as a bundler finds them, and every import of three.js gets our declarations. */
export const OPTIONS = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
  paths: {
    three: [`${THREE_TYPES}/index.d.ts`],
    "three/addons/*": [`${THREE_TYPES}/examples/jsm/*`],
    "three/*": [`${THREE_TYPES}/*`],
  },
};

export const fileOf = (symbol) => symbol?.declarations?.[0]?.getSourceFile().fileName ?? "";

/** Whether it is of the language or the browser. */
export const isBuiltIn = (symbol) => isBuiltInFile(fileOf(symbol));
export const isBuiltInFile = (file) => file.startsWith(`${TOOLS}/typescript/`);

export const resolved = (checker, symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** The name in its declaration, which a default export has too. Empty if it has none. */
export function declaredName(symbol) {
  const name = symbol.name === "default" ? (symbol.declarations?.[0]?.name?.text ?? "") : symbol.name;
  return /^[A-Za-z]\w*$/.test(name) ? name : "";
}

/** What a module exports: each name with the symbol that it stands for. */
export function exportsOf(checker, module) {
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, resolved(checker, symbol)]));
}

export function typeArgumentsOf(checker, type) {
  return type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : [];
}
