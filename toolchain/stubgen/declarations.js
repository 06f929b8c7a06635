// The top-level names of a stub: classes, protocols, functions, constants and aliases.

import ts from "typescript";
import { annotation, keptParameters } from "./annotations.js";
import { ABSENT, vectorOperators } from "./choices.js";
import { EVENT_METHODS, eventMethods, functionLines, indented, isPublic, member, protocol } from "./members.js";

const { SymbolFlags, TypeFlags } = ts;

/** Declares the aliases worth a name in Python: sets of constants, and ColorRepresentation. */
export function declareAliases(library, symbols) {
  const place = { library, stub: library.core, path: ["alias"] };
  const found = [];
  for (const symbol of symbols.filter(({ flags }) => flags & SymbolFlags.TypeAlias)) {
    const type = library.checker.getDeclaredTypeOfSymbol(symbol);
    const isConstants = type.isUnion() && type.types.every(({ flags }) => flags & TypeFlags.Literal);
    if (isConstants || symbol.name === "ColorRepresentation") found.push([symbol.name, annotation(type, place)]);
  }
  for (const [name, text] of found) {
    library.core.blocks.set(name, `${name}: TypeAlias = ${text}\n`);
    // Two sets of the same numbers cannot be told apart, so neither lends its name.
    const isUnique = found.filter(([, other]) => other === text).length === 1;
    if (isUnique && /[[|]/.test(text)) library.aliases.set(text, name);
  }
}

/** Declares one name that the JavaScript module exports. */
export function declareExport(library, stub, name, symbol) {
  const { checker } = library;
  const place = { library, stub, path: [name] };
  const value = stub.exports[name];
  if (symbol.flags & SymbolFlags.Class && library.ownerOf(symbol) === stub) {
    const declaredName = library.nameOf(symbol);
    if (declaredName !== name) stub.blocks.set(name, `class ${name}(${declaredName}): ...\n`);
  } else if (symbol.flags & SymbolFlags.Enum) {
    const members = Object.entries(value).map(([key, number]) => `${key}: Final = ${number}`);
    stub.blocks.set(name, `class ${name}:\n${indented(members)}`);
  } else if (typeof value === "number" || typeof value === "string") {
    const literal = JSON.stringify(value);
    const isLiteral = typeof value === "string" || Number.isInteger(value);
    stub.blocks.set(name, `${name}: Final${isLiteral ? `[Literal[${literal}]]` : ""} = ${literal}\n`);
  } else {
    const type = checker.getTypeOfSymbol(symbol);
    const lines = type.getCallSignatures().length
      ? functionLines(name, type.getCallSignatures(), place, "function")
      : [`${name}: ${annotation(type, place)}`];
    stub.blocks.set(name, `${lines.join("\n")}\n`);
  }
}

/** Writes the classes and interfaces mentioned so far, and those that they mention. */
export function declarePending(library) {
  while (library.pending.length) {
    const { stub, symbol, name } = library.pending.shift();
    const type = library.checker.getDeclaredTypeOfSymbol(symbol);
    const place = { library, stub, path: [name], generics: keptParameters(type) };
    const isClass = symbol.flags & SymbolFlags.Class;
    stub.blocks.set(
      name,
      isClass ? classBlock(name, type, place) : `class ${name}(Protocol):\n${protocol(type, place)}`,
    );
  }
}

function classBlock(name, type, place) {
  const { library, stub, generics } = place;
  const { checker } = library;
  const base = type.getBaseTypes().find(({ symbol }) => symbol?.flags & SymbolFlags.Class && library.ownerOf(symbol));
  const bases = base ? [annotation(base, place)] : [];
  if (generics.length) bases.push(`Generic[${generics.map(({ symbol }) => `_${symbol.name}`).join(", ")}]`);

  const exists = name in stub.exports;
  const staticSide = checker.getTypeOfSymbol(type.symbol);
  const lines = [];
  if (exists) {
    lines.push(...functionLines("__init__", staticSide.getConstructSignatures(), place, "constructor"));
    const statics = [...type.symbol.exports.values()].filter((symbol) => symbol.name in stub.exports[name]);
    for (const symbol of statics.filter(isPublic)) {
      const isUsable = symbol.name !== "prototype" && !type.getProperty(symbol.name);
      if (isUsable) lines.push(...member(staticSide.getProperty(symbol.name), place, { isStatic: true }));
    }
  }
  for (const symbol of type.getProperties().filter(isPublic)) {
    if (EVENT_METHODS.includes(symbol.name) || ABSENT.has(`${name}.${symbol.name}`)) continue;
    const inherited = base?.getProperty(symbol.name);
    if (inherited && inherited.declarations[0] === symbol.declarations[0]) continue;
    lines.push(...unlessInherited(member(symbol, place), inherited && member(inherited, place)));
  }
  lines.push(...unlessInherited(eventMethods(type, place), base && eventMethods(base, place)));
  lines.push(...vectorOperators(name));
  const header = `class ${name}${bases.length ? `(${bases.join(", ")})` : ""}:\n`;
  return (exists ? "" : "@type_check_only\n") + header + indented(lines);
}

function unlessInherited(lines, inheritedLines) {
  return lines.join() === inheritedLines?.join() ? [] : lines;
}
