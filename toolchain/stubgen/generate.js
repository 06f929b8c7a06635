// Writes the stubs of gridbuild.three and its add-ons from @types/three. Run `npm run stubs`, with ruff on PATH.
// Only names and types are taken over, never the documentation.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { ADDONS, KEPT_TYPE_PARAMETERS, NAMESPACE_ADDONS } from "./choices.js";
import { declareAliases, declareExport, declarePending } from "./declarations.js";
import { Library, Stub } from "./stub.js";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const TYPES = `${HERE.replaceAll(path.sep, "/")}/node_modules/@types/three`;
const OUTPUT = path.join(HERE, "..", "gridbuild", "three");
const { version } = JSON.parse(fs.readFileSync(`${TYPES}/package.json`, "utf8"));

const NOTICE = `# Generated from @types/three ${version} by \`npm run stubs\` in toolchain/stubgen. Do not edit.\n`;
const UNDER_CPYTHON = "from gridbuild.bridge.stubs import bindings\n\n__getattr__ = bindings(__name__)\n";

// TypeScript lets a subclass narrow what its base accepts, and three.js does so often.
const PREAMBLE = `# mypy: disable-error-code="assignment, misc, overload-cannot-match, overload-overlap, override"
from collections import abc
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, Final, Generic, Literal, Protocol, Self, TypeAlias, overload, type_check_only
from typing_extensions import TypeVar
from gridbuild import dom
`;

async function addonStub(addon) {
  const name = path.posix.basename(addon);
  const jsModule = `three/addons/${addon}.js`;
  return new Stub({
    module: `gridbuild.three.addons.${NAMESPACE_ADDONS.includes(addon) ? "" : "_"}${name}`,
    jsModule,
    typesFile: `${TYPES}/examples/jsm/${addon}.d.ts`,
    exports: await import(jsModule),
  });
}

/** A stub's declared names, each with the symbol that it stands for. */
function exportedSymbols(program, stub) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(stub.typesFile));
  const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  return new Map(checker.getExportsOfModule(module).map((symbol) => [symbol.name, resolve(symbol)]));
}

function typeVariables(body, prefix) {
  const qualified = (text) => text.replace(/\b(?!Sequence|Any)[A-Z]\w+/g, (name) => prefix + name);
  return Object.entries(KEPT_TYPE_PARAMETERS)
    .filter(([name]) => body.includes(`_${name}`))
    .map(([name, { bound, default: fallback }]) => {
      const limit = bound ? `bound=${qualified(bound)}, ` : "";
      return `_${name} = TypeVar("_${name}", ${limit}default=${qualified(fallback)}, covariant=True)\n`;
    });
}

function render(stub) {
  const isCore = stub.jsModule === "three";
  const body = [...stub.blocks.keys()]
    .sort()
    .map((name) => stub.blocks.get(name))
    .join("");
  const imports = [...(isCore ? [] : ["from gridbuild import three"]), ...stub.imports].join("\n");
  const origin = `__js_module__: Literal["${stub.jsModule}"]\n\n`;
  return `${PREAMBLE}${imports}\n\n${origin}${typeVariables(body, isCore ? "" : "three.").join("")}\n${body}`;
}

function write(file, text) {
  fs.writeFileSync(path.join(OUTPUT, file), NOTICE + text);
}

function writeAddons(addons) {
  const index = [];
  for (const addon of addons) {
    const file = addon.module.split(".").at(-1);
    write(`addons/${file}.pyi`, render(addon));
    if (file.startsWith("_")) {
      const names = [...addon.blocks.keys()].filter((name) => !name.startsWith("_"));
      index.push(...names.map((name) => `from ${addon.module} import ${name} as ${name}\n`));
    } else {
      write(`addons/${file}.py`, UNDER_CPYTHON);
      index.push(`from gridbuild.three.addons import ${file} as ${file}\n`);
    }
  }
  write("addons/__init__.pyi", index.join(""));
  write(
    "addons/__init__.py",
    `"""Add-ons of three.js: loaders, controls, post-processing and more."""\n\n${UNDER_CPYTHON}`,
  );
}

const core = new Stub({
  module: "gridbuild.three",
  jsModule: "three",
  typesFile: `${TYPES}/index.d.ts`,
  exports: await import("three"),
});
const addons = await Promise.all([...ADDONS, ...NAMESPACE_ADDONS].map(addonStub));
const stubs = [core, ...addons];
const program = ts.createProgram(
  stubs.map((stub) => stub.typesFile),
  { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext },
);
const library = new Library(program.getTypeChecker(), core, addons);

const coreSymbols = exportedSymbols(program, core);
// Types of the same shape are named after their first user, so the root class goes first.
library.nameOf(coreSymbols.get("Object3D"));
library.nameOf(coreSymbols.get("Event"));
declareAliases(library, [...coreSymbols.values()]);
for (const stub of stubs) {
  const symbols = exportedSymbols(program, stub);
  for (const name of Object.keys(stub.exports)) {
    if (symbols.has(name)) declareExport(library, stub, name, symbols.get(name));
    else console.warn(`${stub.jsModule} exports ${name}, which @types/three does not declare`);
  }
}
declarePending(library);

fs.rmSync(OUTPUT, { recursive: true, force: true });
fs.mkdirSync(path.join(OUTPUT, "addons"), { recursive: true });
write("__init__.pyi", render(core));
write(
  "__init__.py",
  `"""three.js, under its own names. The types are in the .pyi file beside this one."""\n\n${UNDER_CPYTHON}`,
);
writeAddons(addons);
const ruff = (...args) => execFileSync("ruff", [...args, "--quiet", OUTPUT], { stdio: "inherit" });
ruff("check", "--select", "F401,I", "--fix");
ruff("format");
