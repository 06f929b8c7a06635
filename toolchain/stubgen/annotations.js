// TypeScript types as Python annotations.
//
// A `place` says where the annotation will stand: its `library` and `stub`, the `path` of names that leads to it,
// whether it is an `input` (a value that Python hands to JavaScript) and the type parameters in scope (`generics`).

import ts from "typescript";
import { DOM_TYPES, KEPT_TYPE_PARAMETERS, KIT_VALUES, NOT_WHOLE, UNTYPED_NAMES, WHOLE_NUMBERS, WRITTEN_TO } from "./choices.js";
import { protocol } from "./members.js";

const { TypeFlags, SymbolFlags } = ts;

/** A type with no binding. It is dropped from a union that has other members, and is `Any` alone. */
const UNTYPED = [];

export function annotation(type, place) {
  return join(alternatives(type, place), place);
}

/** The type parameters of a class that stay generic in Python. */
export function keptParameters(classType) {
  if (!(classType.symbol.flags & SymbolFlags.Class)) return [];
  // A texture's TData is its image, which no game needs typed.
  if (/Texture(Source)?$/.test(classType.symbol.name)) return [];
  return (classType.typeParameters ?? []).filter((parameter) => parameter.symbol.name in KEPT_TYPE_PARAMETERS);
}

/** What a type parameter stands for once it is no longer generic. */
export function erased(type, checker) {
  if (!(type.flags & TypeFlags.TypeParameter)) return type;
  const standIn = type.getDefault() ?? checker.getBaseConstraintOfType(type);
  return standIn && standIn !== type ? erased(standIn, checker) : checker.getAnyType();
}

function join(parts, place) {
  const unique = [...new Set(parts)];
  const values = unique.filter((part) => part !== "None");
  if (unique.length === 0 || unique.includes("Any")) return "Any";
  const literals = values.filter(isLiteral).filter((part) => !values.includes(part[0] === '"' ? "str" : "float"));
  const others = values.filter((part) => !isLiteral(part) && !(part === "int" && values.includes("float")));
  literals.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  let text = [...others.sort(), ...(literals.length ? [`Literal[${literals.join(", ")}]`] : [])].join(" | ");
  const alias = place.library.aliases.get(text.replaceAll("three.", ""));
  if (alias) text = place.stub.refer(place.library.core, alias);
  return [text, unique.includes("None") && "None"].filter(Boolean).join(" | ");
}

function isLiteral(part) {
  return /^(-?\d+|".*")$/.test(part);
}

function alternatives(type, place) {
  const { checker } = place.library;
  const { flags } = type;
  if (flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive)) return ["Any"];
  if (flags & TypeFlags.BooleanLike) return ["bool"];
  if (flags & TypeFlags.EnumLike) return ["int"];
  if (flags & (TypeFlags.StringLiteral | TypeFlags.NumberLiteral)) return [JSON.stringify(type.value)];
  if (flags & (TypeFlags.StringLike | TypeFlags.Index)) return ["str"];
  if (flags & TypeFlags.Number) return [isWhole(place) ? "int" : "float"];
  if (flags & TypeFlags.Null) return ["None"];
  // None crosses as null, and three.js gives a default only for undefined.
  if (flags & TypeFlags.VoidLike) return place.input ? UNTYPED : ["None"];
  if (flags & TypeFlags.Union) return union(type, place);
  if (flags & TypeFlags.TypeParameter) return typeParameter(type, place);
  if (flags & TypeFlags.IndexedAccess) {
    const item = erased(type.objectType, checker).getStringIndexType();
    return item ? alternatives(item, place) : UNTYPED;
  }
  if (flags & TypeFlags.Intersection) {
    const main = type.types.find((part) => !(part.flags & TypeFlags.Object) || part.symbol?.flags & SymbolFlags.Class);
    return main ? alternatives(main, place) : objectType(type, place);
  }
  return flags & TypeFlags.Object ? objectType(type, place) : UNTYPED;
}

function isWhole({ path, input }) {
  return !input && WHOLE_NUMBERS.test(path.at(-1)) && !NOT_WHOLE.test(dotted(path));
}

function dotted(path) {
  return `${path.slice(0, -1).map(capitalized).join("")}.${path.at(-1)}`;
}

export function capitalized(name) {
  return name[0].toUpperCase() + name.slice(1);
}

function union(type, place) {
  const parts = type.types.flatMap((member) => alternatives(member, place));
  if (parts.every((part) => part === "None")) return UNTYPED;
  const isTypedArray = (part) => /^dom\.\w+\d\w*Array$/.test(part);
  if (parts.filter(isTypedArray).length < 4) return parts;
  return [...parts.filter((part) => !isTypedArray(part)), `dom.TypedArray[${place.input ? "Any" : "float"}]`];
}

function typeParameter(type, place) {
  if (type.isThisType) return ["Self"];
  if (place.generics?.includes(type)) return [`_${type.symbol.name}`];
  return alternatives(erased(type, place.library.checker), place);
}

function objectType(type, place) {
  const { checker } = place.library;
  const symbol = type.getSymbol();
  const name = type.aliasSymbol?.name ?? symbol?.name ?? "";
  const item = (itemType) => annotation(itemType, { ...place, path: [...place.path, "item"] });
  const typeArguments = type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : [];

  if (checker.isTupleType(type)) {
    const isFixed = type.target.minLength === typeArguments.length && typeArguments.length <= 4;
    const items = typeArguments.map(item);
    if (isFixed && !place.input) return [`tuple[${items.join(", ")}]`];
    return [`${place.input ? "Sequence" : "list"}[${[...new Set(items)].join(" | ")}]`];
  }
  if (checker.isArrayType(type)) return [`${place.input ? "Sequence" : "list"}[${item(typeArguments[0])}]`];
  if (name === "Iterable" || name === "ArrayLike") {
    const items = item(typeArguments[0]);
    return [`Sequence[${items}]`, ...(items === "float" ? ["dom.TypedArray[Any]"] : [])];
  }
  if (UNTYPED_NAMES.has(name)) return UNTYPED;
  if (name === "Promise") return [`dom.Promise[${item(typeArguments[0])}]`];
  if (/JSON/.test(name)) return [place.input ? "abc.Mapping[str, Any]" : "dict[str, Any]"];
  if (type.getConstructSignatures().length) return UNTYPED;
  if (type.getCallSignatures().length) return [callable(type.getCallSignatures()[0], place)];

  if (symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface)) {
    if (place.library.ownerOf(symbol)) return namedType(type, typeArguments, place);
    return DOM_TYPES.has(symbol.name) ? [`dom.${symbol.name}`] : UNTYPED;
  }
  const values = type.getStringIndexType();
  if (values) {
    const record = `dom.Record[${annotation(values, { ...place, input: false, path: [...place.path, "item"] })}]`;
    return place.input ? [`abc.Mapping[str, ${item(values)}]`, record] : [record];
  }
  if (type.getProperties().length === 0) return ["Any"];
  return orMapping(anonymousType(type, place), place);
}

function namedType(type, typeArguments, place) {
  const { library, stub } = place;
  const name = stub.refer(library.ownerOf(type.symbol), library.nameOf(type.symbol));
  if (!(type.symbol.flags & SymbolFlags.Class)) return /Like$/.test(name) ? [name] : orMapping(name, place);
  if (place.input && type.symbol.name in KIT_VALUES && !WRITTEN_TO.test(dotted(place.path))) {
    return [name, kitValue(type.symbol.name, place)];
  }
  const declared = type.target ?? type;
  const kept = keptParameters(declared).map((parameter) => {
    const argument = typeArguments[declared.typeParameters.indexOf(parameter)];
    const isDefault = erased(argument, library.checker) === parameter.getDefault();
    if (isDefault && !place.generics?.includes(argument)) return undefined;
    return annotation(argument, { ...place, input: false });
  });
  while (kept.length && kept.at(-1) === undefined) kept.pop();
  return [kept.length ? `${name}[${kept.map((argument) => argument ?? "Any").join(", ")}]` : name];
}

/** A protocol, since three.js's stubs lie below the kit. */
function kitValue(className, { library, stub }) {
  const name = KIT_VALUES[className];
  library.core.blocks.set(name, `class ${name}(Protocol):\n    def _to_javascript(self) -> ${className}: ...\n`);
  return stub.refer(library.core, name);
}

/** Where JavaScript would write an object literal, Python writes a dict. */
function orMapping(name, place) {
  return place.input ? [name, "abc.Mapping[str, Any]"] : [name];
}

/** Declares a protocol for a type that has no name, sharing one among types of the same shape. */
function anonymousType(type, place) {
  const { stub } = place;
  if (place.enclosing?.includes(type)) return "Any";
  const inner = { ...place, generics: [], enclosing: [...(place.enclosing ?? []), type] };
  const body = protocol(type, inner);
  const header = (name) => `class ${name}(Protocol):\n`;
  for (const [name, text] of stub.blocks) {
    if (name.startsWith("_") && text === header(name) + body) return name;
  }
  let name = `_${place.path.map(capitalized).join("").replace(/^_+/, "")}`;
  while (stub.blocks.has(name)) name += "_";
  stub.blocks.set(name, header(name) + body);
  return name;
}

export function callable(signature, place) {
  const { checker } = place.library;
  if (ts.hasRestParameter(signature.declaration)) return "Callable[..., Any]";
  const parameters = signature.parameters
    .filter((parameter) => !checker.isOptionalParameter(parameter.valueDeclaration))
    .map((parameter) => ({ name: parameter.name, type: checker.getTypeOfSymbol(parameter) }))
    // The frame of an animation loop exists only in a headset.
    .filter(({ type }) => type.symbol?.name !== "XRFrame")
    .map(({ name, type }) => annotation(type, { ...place, input: false, path: [...place.path, name] }));
  const result = annotation(signature.getReturnType(), { ...place, input: true, path: [...place.path, "result"] });
  return `Callable[[${parameters.join(", ")}], ${result}]`;
}
