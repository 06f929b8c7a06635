// The top-level names of a stub: classes, protocols, functions, constants and aliases.
//
// An `entry` is one value that JavaScript has: the `stub` and the `name` that it gets in Python, its `symbol` (none if
// it is not declared), its `origin`, and where the real module has been loaded its `value`.

import { annotation, isClass, keptParameters } from "./annotations.mjs";
import { eventMethods, isEventMethod } from "./events.mjs";
import { functionLines, indented, isPublic, member, protocol } from "./members.mjs";
import { pythonName } from "./names.mjs";
import { fileOf, isBuiltIn, ts } from "./typescript.mjs";

const { SymbolFlags, TypeFlags } = ts;

/** Names the classes first, since any declaration may mention any of them. `before` runs in between. */
export function declare(library, entries, before = () => {}) {
  for (const entry of entries) entry.stub.blocks.set(entry.name, "");
  const others = entries.filter((entry) => !claimClass(library, entry));
  before();
  for (const entry of others) declareValue(library, entry);
  for (const home of library.pending) declareType(library, home);
}

/** The class or interface that `new` makes of a value, if there is one. */
export function madeBy(checker, symbol) {
  if (!symbol || symbol.flags & SymbolFlags.Class) return symbol;
  const made = checker.getTypeOfSymbol(symbol).getConstructSignatures()[0]?.getReturnType().symbol;
  return made?.flags & (SymbolFlags.Class | SymbolFlags.Interface) ? made : undefined;
}

function claimClass(library, { stub, name, symbol, origin, value }) {
  const made = madeBy(library.checker, symbol);
  const isForeign = () => library.stubs.some((other) => other.declared && other.owns(fileOf(made)));
  if (!made || library.homes.has(made) || isForeign()) return false;
  stub.origins.set(name, origin);
  library.settle(made, stub, name, { type: library.checker.getTypeOfSymbol(symbol), value });
  return true;
}

function declareValue(library, { stub, name, symbol, origin, value }) {
  const { checker } = library;
  const place = { library, stub, path: [name] };
  const made = madeBy(checker, symbol);
  const write = (...lines) => stub.blocks.set(name, `${lines.join("\n")}\n`);
  const known = made && library.ownerOf(made, stub) && library.isClass(made) && library.nameOf(made, stub);
  const type = symbol && checker.getTypeOfSymbol(symbol);
  if (known && (library.homes.get(made)?.maker?.type ?? type) === type) return write(`${name} = ${known}`);
  stub.origins.set(name, origin);
  // Another way to make the same objects, as `Image` is.
  if (known) {
    const lines = functionLines("__init__", type.getConstructSignatures(), place, "constructor");
    return stub.blocks.set(name, `class ${name}(${known}):\n${indented(lines, place)}`);
  }
  if (typeof value === "number" || typeof value === "string") {
    const literal = JSON.stringify(value);
    const isLiteral = typeof value === "string" || Number.isInteger(value);
    if (literal !== "null") return write(`${name}: Final${isLiteral ? `[Literal[${literal}]]` : ""} = ${literal}`);
  }
  if (!symbol) return write(`${name}: Any`);
  if (symbol.flags & SymbolFlags.Enum) {
    const lines = [...enumMembers(checker, symbol)].map(
      ([key, each]) =>
        `${pythonName(key)}: ${each === undefined ? "ClassVar[int]" : `Final = ${JSON.stringify(each)}`}`,
    );
    return stub.blocks.set(name, `class ${name}:\n${indented(lines, place)}`);
  }
  const signatures = type.getCallSignatures();
  return write(
    ...(signatures.length
      ? functionLines(name, signatures, place, "function")
      : [`${name}: ${annotation(type, place)}`]),
  );
}

/** The value of each member, which is undefined where only the running code knows it. */
export function enumMembers(checker, symbol) {
  const members = [...symbol.exports.values()].filter((each) => each.flags & SymbolFlags.EnumMember && isPublic(each));
  return new Map(members.map((each) => [each.name, checker.getConstantValue(each.valueDeclaration)]));
}

/** Declares the aliases that are worth a name in Python: sets of constants, and those in `also`. */
export function declareAliases(library, stub, symbols, also) {
  const place = { library, stub, path: ["alias"] };
  const found = [];
  for (const symbol of symbols.filter(({ flags }) => flags & SymbolFlags.TypeAlias)) {
    const type = library.checker.getDeclaredTypeOfSymbol(symbol);
    const isConstants = type.isUnion() && type.types.every(({ flags }) => flags & TypeFlags.Literal);
    if (isConstants || also.includes(symbol.name)) found.push([symbol.name, annotation(type, place)]);
  }
  for (const [name, text] of found) {
    stub.blocks.set(name, `${name}: TypeAlias = ${text}\n`);
    // Two sets of the same numbers cannot be told apart, so neither lends its name.
    const isUnique = found.filter(([, other]) => other === text).length === 1;
    if (isUnique && /[[|]/.test(text)) library.aliases.set(text, name);
  }
}

function declareType(library, { stub, symbol, name, maker }) {
  const type = library.checker.getDeclaredTypeOfSymbol(symbol);
  const place = { library, stub, path: [name], generics: keptParameters(type, stub) };
  const base = baseOf(type, place);
  const isDerived = library.isClass(symbol) || (base && stub.choices.isLenient);
  stub.blocks.set(
    name,
    isDerived ? classBlock(type, base, maker, place) : `class ${name}(Protocol):\n${protocol(type, place)}`,
  );
}

/** The nearest base that has a class in Python. The members of those in between are written out. */
function baseOf(type, place) {
  const bases = ((type.target ?? type).getBaseTypes() ?? []).flatMap((base) =>
    base.isIntersection() ? base.types : base,
  );
  const isBound = (base) => isClass(base, place) && place.library.ownerOf(base.symbol, place.stub);
  // Those of gridbuild.dom that are JavaScript's own, such as Promise, have Python's manners.
  const isUsable = (base) => !isBuiltIn(base.symbol) || /dom/.test(fileOf(base.symbol).split("/").at(-1));
  return bases.filter(isUsable).find(isBound) ?? bases.map((base) => baseOf(base, place)).find(Boolean);
}

function classBlock(type, base, maker, place) {
  const { stub, generics, path } = place;
  const [name] = path;
  const bases = base ? [annotation(base, { ...place, isBase: true })] : [];
  if (generics.length)
    bases.push(`Generic[${generics.map((each) => typeVariable(each.symbol.name, type, place)).join(", ")}]`);

  const lines = maker ? staticMembers(type, maker, place) : [];
  for (const symbol of type.getProperties().filter((each) => isPublic(each) && !isEventMethod(each))) {
    if (isConstant(symbol.name, maker, place)) continue;
    if (symbol.flags & SymbolFlags.Method && maker?.value && lacksMethod(maker.value, symbol.name)) continue;
    const inherited = base?.getProperty(symbol.name);
    if (inherited && inherited.declarations?.[0] === symbol.declarations?.[0]) continue;
    lines.push(...unlessInherited(member(symbol, place), inherited && member(inherited, place)));
  }
  lines.push(...unlessInherited(eventMethods(type, place), base && eventMethods(base, place)));
  lines.push(...itemMethods(type, base, place), ...openMethods(type, place), ...stub.choices.moreMembers(name));
  const header = `class ${name}${bases.length ? `(${bases.join(", ")})` : ""}:\n`;
  return (maker ? "" : "@type_check_only\n") + header + indented(lines, place);
}

/** Declarations name methods that the real class has neither on its prototype nor from a constructor. */
function lacksMethod(maker, name) {
  if (maker === Function.prototype) return true;
  // An old-style constructor may get its methods in any way.
  if (!String(maker).startsWith("class")) return false;
  const isThere = name.startsWith("__@") || name in maker.prototype || new RegExp(`\\.${name} ?=`).test(maker);
  return !isThere && lacksMethod(Object.getPrototypeOf(maker), name);
}

/** One such as `WebSocket.OPEN`, which the class has as well as its instances. */
function isConstant(name, maker, { library: { checker } }) {
  const symbol = maker?.type.getProperty(name);
  return Boolean(symbol && checker.getTypeOfSymbol(symbol).flags & TypeFlags.NumberLiteral);
}

function staticMembers(type, maker, place) {
  const lines = functionLines("__init__", maker.type.getConstructSignatures(), place, "constructor");
  for (const symbol of maker.type.getProperties().filter(isPublic)) {
    const isInherited =
      type.symbol === maker.type.symbol &&
      type.symbol.flags & SymbolFlags.Class &&
      !type.symbol.exports?.has(symbol.escapedName);
    const isAbsent = maker.value !== undefined && !(symbol.name in maker.value);
    const isHidden = type.getProperty(symbol.name) && !isConstant(symbol.name, maker, place);
    if (symbol.name === "prototype" || isInherited || isAbsent || isHidden) continue;
    lines.push(...member(symbol, place, { isStatic: true }));
  }
  return lines;
}

/** What has a length and numbered items is a sequence in Python. */
function itemMethods(type, base, place) {
  const item = type.getNumberIndexType();
  if (!item || !type.getProperty("length") || base?.getNumberIndexType() === item) return [];
  if (!place.stub.choices.isSequence(type)) return [];
  return ["def __len__(self) -> int: ...", `def __getitem__(self, index: int, /) -> ${annotation(item, place)}: ...`];
}

function openMethods(type, { stub }) {
  if (!stub.choices.isLenient || !type.getStringIndexType()) return [];
  return [
    "def __getattr__(self, name: str, /) -> Any: ...",
    "def __setattr__(self, name: str, value: Any, /) -> None: ...",
  ];
}

function typeVariable(name, type, { library, stub }) {
  const { bound, default: fallback } = stub.choices.typeParameters(type.symbol)[name];
  const qualified = (text) => text.replace(/\b(?!Sequence|Any)[A-Z]\w+/g, (each) => stub.refer(library.three, each));
  const limit = bound ? `bound=${qualified(bound)}, ` : "";
  stub.variables.set(name, `_${name} = TypeVar("_${name}", ${limit}default=${qualified(fallback)}, covariant=True)`);
  return `_${name}`;
}

function unlessInherited(lines, inheritedLines) {
  return lines.join() === inheritedLines?.join() ? [] : lines;
}
