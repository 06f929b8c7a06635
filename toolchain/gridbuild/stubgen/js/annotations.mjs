// TypeScript types as Python annotations.
//
// A `place` says where the annotation will stand: its `library` and `stub`, the `path` of names that leads to it,
// whether it is an `input` (a value that Python hands to JavaScript) and the type parameters in scope (`generics`).

import { parametersOf, protocol } from "./members.mjs";
import { capitalized } from "./names.mjs";
import { declaredName, isBuiltIn, ts, typeArgumentsOf } from "./typescript.mjs";

const { TypeFlags, SymbolFlags } = ts;

/** A type with no binding. See `isLenient` for what becomes of it in a union. */
const UNTYPED = [];
// Generic types can unfold without end.
const MAX_PATH = 12;
const MAX_NESTED_SHAPES = 3;
const MAX_LITERALS = 100;

export function annotation(type, place) {
  return join(alternatives(type, place), place);
}

export function within(place, name, changes = {}) {
  return { ...place, path: [...place.path, name], ...changes };
}

/** The type parameters of a class that stay generic in Python. */
export function keptParameters(classType, owner) {
  const kept = owner.choices.typeParameters(classType.symbol);
  return (classType.typeParameters ?? []).filter((parameter) => parameter.symbol.name in kept);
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
  const baseOf = (literal) => (literal[0] === '"' ? "str" : "float");
  const literals = values.filter(isLiteral).filter((part) => !values.includes(baseOf(part)));
  const others = values.filter((part) => !isLiteral(part) && !(part === "int" && values.includes("float")));
  if (literals.length > MAX_LITERALS) return join([...unique, ...literals.map(baseOf)], place);
  literals.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  let text = [...others.sort(), ...(literals.length ? [`Literal[${literals.join(", ")}]`] : [])].join(" | ");
  const alias = place.library.aliases.get(text.replaceAll("three.", ""));
  if (alias) text = place.stub.refer(place.library.three, alias);
  return [text, unique.includes("None") && "None"].filter(Boolean).join(" | ");
}

function isLiteral(part) {
  return /^(-?\d+|".*")$/.test(part);
}

function alternatives(type, place) {
  const { checker } = place.library;
  const { choices } = place.stub;
  const { flags } = type;
  const chosen = choices.annotation(type, place);
  if (chosen) return [chosen];
  if (flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.NonPrimitive) || place.path.length > MAX_PATH)
    return ["Any"];
  if (flags & TypeFlags.BooleanLike) return ["bool"];
  if (flags & TypeFlags.Union) return union(type.types, place);
  if (flags & TypeFlags.NumberLiteral && !Number.isSafeInteger(type.value)) return ["float"];
  if (flags & TypeFlags.EnumLike) return [flags & TypeFlags.StringLiteral ? "str" : "int"];
  if (flags & (TypeFlags.StringLiteral | TypeFlags.NumberLiteral)) return [JSON.stringify(type.value)];
  if (flags & (TypeFlags.StringLike | TypeFlags.Index)) return ["str"];
  if (flags & TypeFlags.Number) return [!place.input && choices.isWhole(place) ? "int" : "float"];
  if (flags & TypeFlags.Null) return ["None"];
  // None crosses as null, and JavaScript gives a default only for undefined.
  if (flags & TypeFlags.VoidLike) return place.input ? UNTYPED : ["None"];
  if (flags & TypeFlags.TypeParameter) return typeParameter(type, place);
  if (flags & TypeFlags.IndexedAccess && !choices.isLenient) {
    const item = erased(type.objectType, checker).getStringIndexType();
    return item ? alternatives(item, place) : UNTYPED;
  }
  if (flags & TypeFlags.Intersection) {
    const main = type.types.find((part) => !(part.flags & TypeFlags.Object) || isClass(part, place));
    // The class alone would refuse the members that the rest adds.
    if (main?.flags & TypeFlags.Object && choices.isLenient && !place.input) return UNTYPED;
    return main ? alternatives(main, place) : objectType(type, place);
  }
  return flags & TypeFlags.Object ? objectType(type, place) : UNTYPED;
}

export function isClass(type, { library }) {
  return Boolean(type.symbol) && library.isClass(type.symbol) && !type.getConstructSignatures().length;
}

/** The annotation for any one of these types. */
export function anyOf(types, place) {
  return join(union(types, place), place);
}

function union(types, place) {
  const members = types.filter(({ flags }) => !(place.input && flags & TypeFlags.VoidLike));
  const each = members.map((member) => alternatives(member, place));
  if (place.stub.choices.isLenient && each.includes(UNTYPED)) return UNTYPED;
  const parts = each.flat();
  if (parts.every((part) => part === "None")) return UNTYPED;
  const isTypedArray = (part) => /^(dom\.)?\w+\d\d?(Clamped)?Array$/.test(part);
  if (parts.filter(isTypedArray).length < 4) return parts;
  return [
    ...parts.filter((part) => !isTypedArray(part)),
    ofLanguage("TypedArray", place.input ? "Any" : "float", place),
  ];
}

function typeParameter(type, place) {
  if (type.isThisType) return [place.inProtocol && place.stub.choices.isLenient ? "Any" : "Self"];
  if (place.generics?.includes(type)) return [`_${type.symbol.name}`];
  return place.stub.choices.isLenient ? UNTYPED : alternatives(erased(type, place.library.checker), place);
}

function ofLanguage(name, argument, { library, stub }) {
  return `${stub.refer(library.dom, name)}[${argument}]`;
}

function objectType(type, place) {
  const { library, stub } = place;
  const { isLenient } = stub.choices;
  const symbol = type.getSymbol();
  const name = type.aliasSymbol?.name ?? symbol?.name ?? "";
  const item = (itemType) => annotation(itemType, within(place, "item"));
  const typeArguments = typeArgumentsOf(library.checker, type);

  if (library.checker.isTupleType(type)) return [tuple(type, typeArguments.map(item), place)];
  if (library.checker.isArrayType(type)) return [`${place.input ? "Sequence" : "list"}[${item(typeArguments[0])}]`];
  if (isBuiltIn(symbol) && (symbol.name === "Iterable" || symbol.name === "ArrayLike")) {
    if (isLenient && !(place.input && symbol.name === "ArrayLike")) return UNTYPED;
    const items = item(typeArguments[0]);
    return [`Sequence[${items}]`, ...(items === "float" ? [ofLanguage("TypedArray", "Any", place)] : [])];
  }
  if (type.aliasSymbol && stub.choices.isUntyped(type.aliasSymbol)) return UNTYPED;
  if (isBuiltIn(symbol) && symbol.name === "Promise") return [ofLanguage("Promise", item(typeArguments[0]), place)];
  if (/JSON/.test(name) && !isLenient) return [place.input ? "abc.Mapping[str, Any]" : "dict[str, Any]"];
  if (type.getConstructSignatures().length) return UNTYPED;
  if (type.getCallSignatures().length) return functionType(type, place);

  if (symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface)) {
    const isOpen = !isClass(type, place) && (type.getStringIndexType() || type.getNumberIndexType());
    if (isLenient && (isOpen || library.checker.isArrayLikeType(type))) return UNTYPED;
    return library.ownerOf(symbol, stub) ? namedType(type, typeArguments, place) : UNTYPED;
  }
  const values = type.getStringIndexType();
  if (isLenient && (values ? type.getProperties().length : type.getNumberIndexType())) return UNTYPED;
  if (values) {
    const record = ofLanguage("Record", annotation(values, within(place, "item", { input: false })), place);
    return place.input ? [`abc.Mapping[str, ${item(values)}]`, record] : [record];
  }
  if (type.getProperties().length === 0) return ["Any"];
  return described(type, () => anonymousType(type, place), place);
}

function tuple(type, items, { input, stub }) {
  const kinds = [...new Set(items)];
  if (stub.choices.isLenient) return `${input ? "Sequence" : "list"}[${kinds.length === 1 ? kinds[0] : "Any"}]`;
  const isFixed = type.target.minLength === items.length && items.length > 0 && items.length <= 4;
  if (isFixed && !input) return `tuple[${items.join(", ")}]`;
  return `${input ? "Sequence" : "list"}[${kinds.join(" | ") || "Any"}]`;
}

function namedType(type, typeArguments, place) {
  const { library, stub } = place;
  if (!isClass(type, place)) {
    const name = () => library.nameOf(type.symbol, stub);
    return /Like$/.test(type.symbol.name) && !stub.choices.isLenient ? [name()] : described(type, name, place);
  }
  // TypeScript takes any object with the right members for a class, which is how one with no methods is meant.
  const isData = () => !type.getProperties().some(({ flags }) => flags & (SymbolFlags.Method | SymbolFlags.Accessor));
  if (place.input && stub.choices.isLenient && !isBuiltIn(type.symbol) && isData()) return UNTYPED;
  const name = library.nameOf(type.symbol, stub);
  const owner = library.ownerOf(type.symbol, stub);
  const also = place.input && owner.choices.alsoTaken(type.symbol, place);
  if (also) return [name, also];
  const declared = type.target ?? type;
  const kept = keptParameters(declared, owner).map((parameter) => {
    const argument = typeArguments[declared.typeParameters.indexOf(parameter)];
    const isDefault = erased(argument, library.checker) === parameter.getDefault();
    if (isDefault && !place.generics?.includes(argument)) return undefined;
    return annotation(argument, { ...place, input: false });
  });
  while (kept.length && kept.at(-1) === undefined) kept.pop();
  return [kept.length ? `${name}[${kept.map((argument) => argument ?? "Any").join(", ")}]` : name];
}

/**
 * An object that is known by its members alone, whose protocol `name` gives. Where JavaScript would write an object
 * literal, Python writes a dict. A protocol cannot say that a member may be missing, and is stricter about methods.
 */
function described(type, name, { input, stub, library }) {
  if (!input) return [name()];
  const isPlain = (member) =>
    !(member.flags & SymbolFlags.Optional) && library.checker.getTypeOfSymbol(member).flags & TypeFlags.Number;
  return stub.choices.isLenient && !type.getProperties().every(isPlain) ? UNTYPED : [name(), "abc.Mapping[str, Any]"];
}

/** Declares a protocol for a type that has no name, sharing one among types of the same shape. */
function anonymousType(type, place) {
  const { stub, enclosing = [] } = place;
  if (enclosing.includes(type) || enclosing.length >= MAX_NESTED_SHAPES) return "Any";
  if (stub.shapes.has(type)) return stub.shapes.get(type);
  const alias = stub.choices.isLenient && type.aliasSymbol && declaredName(type.aliasSymbol);
  const path = alias ? [alias] : place.path;
  const body = protocol(type, { ...place, path, generics: [], enclosing: [...enclosing, type] });
  if (!stub.shapes.has(body)) {
    const name = stub.reserve(`_${path.map(capitalized).join("").replace(/^_+/, "")}`);
    stub.blocks.set(name, `class ${name}(Protocol):\n${body}`);
    stub.shapes.set(body, name);
  }
  if (stub.choices.isLenient) stub.shapes.set(type, stub.shapes.get(body));
  return stub.shapes.get(body);
}

function functionType(type, place) {
  const [signature, ...others] = type.getCallSignatures();
  if (!place.stub.choices.isLenient) return [callback(signature, place)];
  if (others.length || (!place.input && type.getProperties().length)) return UNTYPED;
  return place.input ? callbacks(signature, place) : [returnedFunction(signature, place)];
}

function callable(parameters, signature, place, isCallback) {
  const types = parameters?.map(({ name, type }) => annotation(type, within(place, name, { input: !isCallback })));
  // A callback's result is often ignored, and otherwise tested only for truth.
  const isFree = isCallback && place.stub.choices.isLenient;
  const result = isFree ? "Any" : annotation(signature.getReturnType(), within(place, "result", { input: isCallback }));
  return `Callable[${types ? `[${types.join(", ")}]` : "..."}, ${result}]`;
}

/** A function of Python's that JavaScript calls, with the arguments that it always passes. */
export function callback(signature, place) {
  const parameters = parametersOf(signature, place);
  if (parameters.some(({ isRest }) => isRest)) return "Callable[..., Any]";
  // The frame of an animation loop exists only in a headset.
  const passed = parameters.filter(({ isOptional, type }) => !isOptional && type.symbol?.name !== "XRFrame");
  return callable(passed, signature, place, true);
}

/** As in JavaScript, a callback may take fewer arguments than it is offered. */
function callbacks(signature, place) {
  const parameters = parametersOf(signature, place);
  if (parameters.some(({ isRest }) => isRest)) return ["Callable[..., Any]"];
  const forms = [...parameters.keys(), parameters.length].map((count) =>
    callable(parameters.slice(0, count), signature, place, true),
  );
  return [forms.reverse().join(" | ")];
}

/** A function of JavaScript's that Python calls. */
function returnedFunction(signature, place) {
  const parameters = parametersOf(signature, place);
  const isFixed = parameters.every(({ isOptional, isRest }) => !isOptional && !isRest);
  return callable(isFixed ? parameters : undefined, signature, place, false);
}
