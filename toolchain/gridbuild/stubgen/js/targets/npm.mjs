// The bindings of a project's npm packages. Each has a stub, and beside it a module that gives the package's exports
// the stub's names. All are made together, so that one package's types are those that another takes.

import fs from "node:fs";

import { declare, enumMembers, madeBy } from "../declarations.mjs";
import { Library, Stub } from "../library.mjs";
import { isNameable, javascriptName, topLevelName } from "../names.mjs";
import { declaredName, fileOf, isBuiltInFile, OPTIONS, resolved, THREE_TYPES, ts } from "../typescript.mjs";
import { existingStubs } from "./shipped.mjs";
import { surveyed } from "./survey.mjs";

const { SymbolFlags } = ts;
const MAX_NESTED_NAMESPACES = 3;

/**
 * A package has its `specifier`, its Python `module`, a `notice` for its files, the `folders` that may hold its
 * declarations, its bundled `script`, and the names that it `exports`, which are null for CommonJS.
 */
export function generate({ root, scratch, declared, packages }) {
  for (const each of packages) each.types = declarationsOf(each, root) ?? survey(each, scratch);
  const program = ts.createProgram(
    packages.map(({ types }) => types),
    OPTIONS,
  );
  const checker = program.getTypeChecker();
  const binder = new Binder(checker);
  for (const each of packages) {
    const source = program.getSourceFile(each.types);
    // Older declarations are one `declare module "name"`.
    const ambient = checker.getAmbientModules().find(({ name }) => name === JSON.stringify(each.specifier));
    binder.bindPackage(each, checker.getSymbolAtLocation(source) ?? ambient);
  }
  const library = new Library(checker, [...existingStubs(declared), ...binder.stubs]);
  // A class belongs to the package that declares it, even if an earlier one exports it too.
  const isOwn = ({ stub, symbol }) => stub.owns(fileOf(madeBy(checker, symbol)));
  declare(library, [...binder.entries.filter(isOwn), ...binder.entries.filter((entry) => !isOwn(entry))]);
  return Object.fromEntries(binder.stubs.flatMap(filesOf));
}

function declarationsOf({ specifier }, root) {
  // Some packages name their types where only the older way of finding them looks.
  return [OPTIONS.moduleResolution, ts.ModuleResolutionKind.Node10]
    .map((moduleResolution) =>
      ts.resolveModuleName(specifier, `${root}/index.ts`, { ...OPTIONS, moduleResolution }, ts.sys),
    )
    .map(({ resolvedModule }) => resolvedModule?.resolvedFileName)
    .find((file) => /\.[cm]?tsx?$/.test(file));
}

function survey(pack, scratch) {
  const file = `${scratch}/${pack.module}.d.ts`;
  fs.writeFileSync(file, surveyed(fs.readFileSync(pack.script, "utf8"), pack.exports));
  Object.assign(pack, { folders: [file], notice: `${pack.notice}# It has no declarations, so all is \`Any\`.\n` });
  return file;
}

/** Collects the values that packages export. A namespace among them becomes a private module. */
class Binder {
  stubs = [];
  entries = [];
  #namespaces = new Map();

  constructor(checker) {
    this.checker = checker;
  }

  bindPackage(pack, module) {
    const { checker } = this;
    const stub = this.#stub(pack, pack.module);
    if (!module) return;
    const assigned = module.exports?.get("export=");
    const main = assigned && resolved(checker, assigned);
    const values = main ? [["default", main], ...this.#membersOf(main)] : this.#membersOf(module);
    const found = values.flatMap(([key, symbol]) => {
      const path = pathTo(key, pack.exports, Boolean(main), symbol);
      return path ? [{ key, symbol, path }] : [];
    });
    const keys = new Set(found.map(({ key }) => key));
    for (const { key, symbol, path } of found) {
      if (key !== "default") continue;
      // It would only repeat the module.
      if (this.#isNamespace(symbol) && this.#membersOf(symbol).every(([name]) => keys.has(name))) keys.delete(key);
      const names = [declaredName(symbol), camelCase(pack.module, Boolean(madeBy(checker, symbol)))].filter(isNameable);
      if (keys.has(key) && names.length && !keys.has(names[0])) this.#bind(stub, names[0], symbol, path, 0);
    }
    // The default comes last, so that a class has its own name.
    found.sort((a, b) => (a.key === "default") - (b.key === "default"));
    for (const { key, symbol, path } of found) if (keys.has(key)) this.#bind(stub, key, symbol, path, 0);
  }

  #stub(pack, module) {
    const owns = (file) =>
      pack.folders.some((folder) => file.startsWith(folder) && !file.includes("node_modules/", folder.length));
    const adopts = (file) => Boolean(file) && !isBuiltInFile(file) && !file.startsWith(THREE_TYPES);
    const stub = new Stub({ module: `npm.${module}`, choices: { isLenient: true }, owns, adopts });
    this.stubs.push(Object.assign(stub, { pack, namespaces: [] }));
    return stub;
  }

  #bind(stub, key, symbol, path, depth) {
    const name = topLevelName(key);
    if (!this.#isNamespace(symbol) || depth >= MAX_NESTED_NAMESPACES) {
      const isFunction = !madeBy(this.checker, symbol) && this.#typeOf(symbol).getCallSignatures().length > 0;
      // JavaScript has nothing of a `const enum`.
      const constants = symbol.flags & SymbolFlags.ConstEnum && enumMembers(this.checker, symbol);
      return this.entries.push({
        stub,
        name,
        symbol,
        origin: { path, isFunction, constants, own: declaredName(symbol) },
      });
    }
    const type = this.#typeOf(symbol);
    if (!this.#namespaces.has(type)) {
      let module = `_${stub.module.replace(/^npm\._?/, "")}_${key}`;
      // Some file systems ignore case.
      while (this.stubs.some((other) => other.module.toLowerCase() === `npm.${module}`.toLowerCase())) module += "_";
      const inner = this.#stub(stub.pack, module);
      this.#namespaces.set(type, module);
      for (const [each, member] of this.#membersOf(symbol)) this.#bind(inner, each, member, [...path, each], depth + 1);
    }
    stub.imports.add(`from npm import ${this.#namespaces.get(type)} as ${name}`);
    stub.namespaces.push(name);
    stub.reserve(name);
  }

  #typeOf(symbol) {
    return this.checker.getTypeOfSymbol(symbol);
  }

  /** The values in a module or an object, less a class's static members. */
  #membersOf(symbol) {
    const isStatic = (member) => symbol.flags & SymbolFlags.Class && member.flags & SymbolFlags.ClassMember;
    const isModule = symbol.flags & SymbolFlags.ValueModule && !(symbol.flags & SymbolFlags.Variable);
    const members = isModule ? this.checker.getExportsOfModule(symbol) : this.#typeOf(symbol).getProperties();
    return members
      .filter((member) => isNameable(member.name) && member.name !== "prototype" && !isStatic(member))
      .filter((member) => !member.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration))
      .map((member) => [member.name, resolved(this.checker, member)])
      .filter(([, member]) => member.flags & SymbolFlags.Value);
  }

  /** An object that holds classes counts as one, since Python makes an instance only of a class that it can name. */
  #isNamespace(symbol) {
    const type = this.#typeOf(symbol);
    if (symbol.flags & SymbolFlags.Enum || type.getConstructSignatures().length) return false;
    if (type.getCallSignatures().length || !(type.flags & ts.TypeFlags.Object)) return false;
    if (type.symbol?.flags & SymbolFlags.ValueModule) return true;
    const isLiteral = type.symbol?.flags & (SymbolFlags.TypeLiteral | SymbolFlags.ObjectLiteral);
    return Boolean(isLiteral) && this.#membersOf(symbol).some(([, member]) => madeBy(this.checker, member));
  }
}

/**
 * The way from the real module to a declared name, or undefined if it has none. `*` is CommonJS's `module.exports`.
 * Declarations are often written for another of the package's builds than the one that a browser gets.
 */
function pathTo(key, exports, isAssigned, symbol) {
  if (!exports) return !isAssigned ? [key] : key === "default" ? ["*"] : ["*", key];
  if (exports.includes(key) || symbol.flags & SymbolFlags.ConstEnum) return [key];
  const isWhole = isAssigned || exports.length === 1;
  return key !== "default" && isWhole && exports.includes("default") ? ["default", key] : undefined;
}

function camelCase(module, isClass) {
  return module.replace(isClass ? /(?:^|_)(.)/g : /_(.)/g, (_, letter) => letter.toUpperCase());
}

function filesOf(stub) {
  const file = stub.module.replace("npm.", "");
  const names = [...new Set([...stub.blocks.keys()].filter(isNameable))].sort();
  // Without it, a namespace's other name would count as private.
  const head = stub.namespaces.length ? [`__all__ = [${names.map((name) => `"${name}"`).join(", ")}]`] : [];
  const { notice, specifier } = stub.pack;
  return [
    [`${file}.pyi`, `${notice}# ruff: noqa\n# fmt: off\n# mypy: ignore-errors\n${stub.render(head)}`],
    [`${file}.js`, notice.replaceAll("# ", "// ") + reexports(stub.origins, JSON.stringify(specifier))],
  ];
}

function reexports(origins, specifier) {
  const lines = [...origins].map(([name, { path, isFunction, constants, own }], at) => {
    const [first, ...rest] = path;
    const exported = javascriptName(name);
    if (!constants && !rest.length && first !== "*")
      return `export { ${first === exported ? first : `${first} as ${exported}`} } from ${specifier};`;
    // Declarations often say that `module.exports` is a class which it only holds.
    const main = `(${own && !rest.length ? `all.${own} ?? ` : ""}all.default ?? all)`;
    const value = [first === "*" ? main : `all.${first}`, ...rest].join("?.");
    // A method may need its `this`. Each is marked as pure, so that one which a game does not use is dropped.
    const code = isFunction && rest.length ? `(...given) => ${value}(...given)` : `/* @__PURE__ */ (() => ${value})()`;
    return `const $${at} = ${constants ? JSON.stringify(Object.fromEntries(constants)) : code};\nexport { $${at} as ${exported} };`;
  });
  return [`import * as all from ${specifier};`, ...lines, ""].join("\n");
}
