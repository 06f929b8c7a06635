// The stubs of gridbuild.three and its add-ons, from @types/three. The real modules say what exists.

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

import { declare, declareAliases } from "../declarations.mjs";
import { Library, Stub } from "../library.mjs";
import { isNameable, topLevelName } from "../names.mjs";
import { declaredName, exportsOf, OPTIONS, THREE_TYPES, ts } from "../typescript.mjs";
import { ADDON_TYPES, ADDONS, existingStubs, notice, ownedBy, underCPython } from "./shipped.mjs";
import { COMMON_ADDONS, DOM_TYPES, THREE_CHOICES, WHOLE_LIBRARIES } from "./three_choices.mjs";

const read = (file) => fs.readFileSync(file, "utf8");

/** `three` is the folder of the real package. */
export async function generate({ three }) {
  const files = await addonFiles(`${three}/examples/jsm`);
  const coreTypes = `${THREE_TYPES}/index.d.ts`;
  const program = ts.createProgram([coreTypes, ...files.map(({ types }) => types)], OPTIONS);
  const checker = program.getTypeChecker();
  const symbolsIn = (types) => exportsOf(checker, checker.getSymbolAtLocation(program.getSourceFile(types)));
  const entriesOf = (stub, specifier, types, values) => {
    const symbols = symbolsIn(types);
    return Object.entries(values).flatMap(([key, value]) => {
      const symbol = symbols.get(key);
      const name = key === "default" ? symbol && declaredName(symbol) : key;
      const isRepeated = key === "default" && name in values;
      const origin = { specifier, path: [key] };
      return name && isNameable(name) && !isRepeated ? [{ stub, name: topLevelName(name), symbol, value, origin }] : [];
    });
  };

  const core = new Stub({ module: "gridbuild.three", choices: THREE_CHOICES, owns: ownedBy("gridbuild.three") });
  const entries = entriesOf(core, "three", coreTypes, await import(pathToFileURL(`${three}/build/three.module.js`)));
  const addons = new Addons(files);
  for (const file of files) {
    const own = entriesOf(addons.homeOf(file), `three/addons/${file.name}.js`, file.types, file.values);
    entries.push(...own.filter((entry) => !(file.name in WHOLE_LIBRARIES && entry.origin.path[0] === "default")));
  }
  const library = new Library(checker, [
    core,
    ...addons.stubs.values(),
    ...existingStubs({ "gridbuild.dom": DOM_TYPES }),
  ]);
  const coreSymbols = symbolsIn(coreTypes);
  declare(library, entries, () => {
    // Types of the same shape are named after their first user, so the root class goes first.
    library.pending.sort((a, b) => (b.name === "Object3D") - (a.name === "Object3D"));
    library.nameOf(coreSymbols.get("Event"), core);
    declareAliases(library, core, [...coreSymbols.values()], ["ColorRepresentation"]);
  });
  addons.gather(library);

  const { version } = JSON.parse(read(`${THREE_TYPES}/package.json`));
  const texts = [core, ...addons.stubs.values()].flatMap((stub) => {
    const [, , ...parts] = stub.module.split(".");
    const file = [...parts, ...(parts.length < 2 ? ["__init__"] : [])].join("/");
    const summary = `${["three", ...parts].join("/")}, under its own names. The types are in the .pyi file beside this one.`;
    return [
      [`${file}.pyi`, stub.render(originLines(stub))],
      [`${file}.py`, underCPython(summary)],
    ];
  });
  return Object.fromEntries(texts.map(([file, text]) => [file, notice(`@types/three ${version}`) + text]));
}

/** The stubs of the add-ons: the common one, one for each folder, and one for each file that is imported whole. */
class Addons {
  stubs = new Map();

  constructor(files) {
    this.files = files;
    // The first that owns a file gets its types.
    for (const file of files.filter(({ whole }) => whole))
      this.#add(file.whole, (types) => types === file.types, file.isCommon);
    const common = files.filter(({ isCommon }) => isCommon).map(({ types }) => types);
    this.#add("", (types) => common.includes(types), true);
    for (const { folder } of files)
      if (!this.stubs.has(folder)) this.#add(folder, ownedBy(`${ADDONS}.${folder}`), false);
  }

  #add(name, owns, isCommon) {
    const module = name ? `${ADDONS}.${name}` : ADDONS;
    const sees = (other) => !isCommon || other.isCommon || !other.module.startsWith(ADDONS);
    // Those of libs/ have their types in packages of their own.
    const adopts = (file) => !isCommon && /\/node_modules\/(@tweenjs|fflate|meshoptimizer|@types\/stats)/.test(file);
    this.stubs.set(name, Object.assign(new Stub({ module, choices: THREE_CHOICES, owns, adopts, sees }), { isCommon }));
  }

  homeOf(file) {
    return this.stubs.get(file.whole ?? (file.isCommon ? "" : file.folder));
  }

  /** Gives each folder's module the names of its files that are declared elsewhere. */
  gather(library) {
    const pass = (to, from, name) => to.blocks.has(name) || to.imports.add(`from ${from} import ${name} as ${name}`);
    for (const file of this.files) {
      const [home, folder] = [this.homeOf(file), this.stubs.get(file.folder)];
      if (file.whole)
        [folder, ...(file.isCommon ? [this.stubs.get("")] : [])].forEach((to) => pass(to, ADDONS, file.whole));
      if (home === folder || file.name in WHOLE_LIBRARIES) continue;
      const values = [...home.origins].filter(([, { specifier }]) => specifier === `three/addons/${file.name}.js`);
      const types = [...library.homes.values()].filter(
        ({ stub, symbol }) => stub === home && symbol.declarations[0].getSourceFile().fileName === file.types,
      );
      for (const name of [...values.map(([name]) => name), ...types.map(({ name }) => name)]) {
        if (isNameable(name)) pass(folder, home.module, name);
      }
    }
  }
}

/** Each add-on that has declarations and does without the WebGPU renderer. The rest are parts of these. */
async function addonFiles(folder) {
  const index = read(`${folder}/Addons.js`);
  const found = [];
  for (const file of fs.readdirSync(folder, { recursive: true }).sort()) {
    const name = file.replaceAll(path.sep, "/").replace(/\.js$/, "");
    const [script, types] = [path.join(folder, file), `${ADDON_TYPES}/${name}.d.ts`];
    if (!file.endsWith(".js") || !name.includes("/") || !fs.existsSync(types) || needsWebGpu(script)) continue;
    // These serve that renderer alone, although some import nothing of it.
    if (/^(inspector|transpiler)\/|WebGPU/.test(name)) continue;
    const isWhole =
      read(script).includes("@three_import import * as") || new RegExp(`\\* as \\w+ from './${name}.js`).test(index);
    const [values, home] = [await valuesOf(script), name.split("/")[0]];
    // A name that two files of a folder export stays with the first.
    const isTaken = (key) => key !== "default" && found.some((each) => each.folder === home && key in each.values);
    found.push({
      name,
      types,
      folder: home,
      isCommon: COMMON_ADDONS.includes(name),
      whole:
        WHOLE_LIBRARIES[name] ?? (isWhole || Object.keys(values).some(isTaken) ? path.posix.basename(name) : undefined),
      values,
    });
  }
  return found;
}

const importsOf = (script) => ts.preProcessFile(read(script), true, true).importedFiles.map(({ fileName }) => fileName);

function needsWebGpu(script, seen = new Set()) {
  if (seen.has(script)) return false;
  seen.add(script);
  return importsOf(script).some((name) =>
    name.startsWith(".") ? needsWebGpu(path.join(script, "..", name), seen) : /^three\/(webgpu|tsl)/.test(name),
  );
}

/** Node cannot load a module that imports from the web, so that one has its names read from its text. */
async function valuesOf(script) {
  if (!/^import .* from 'https:/m.test(read(script))) return import(pathToFileURL(script));
  return Object.fromEntries(
    read(script)
      .match(/^export \{(.*)\}/m)[1]
      .match(/\w+/g)
      .map((name) => [name]),
  );
}

/** Says where JavaScript has the stub's names. */
function originLines(stub) {
  const origins = [...stub.origins].sort(([a], [b]) => (a < b ? -1 : 1));
  const specifiers = new Set(origins.map(([, { specifier }]) => specifier));
  if (specifiers.size === 1 && origins.every(([name, { path }]) => name === path[0])) {
    return [`__js_module__: Literal["${[...specifiers][0]}"]`, ""];
  }
  const exports = origins.map(([name, { specifier, path }]) => `"${name} = ${specifier}:${path[0]}"`);
  return exports.length ? [`__js_exports__: Literal[${exports.join(", ")}]`, ""] : [];
}
