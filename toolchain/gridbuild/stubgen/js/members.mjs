// Functions, methods and attributes as lines of a stub.

import { annotation, anyOf, callback, isClass, within } from "./annotations.mjs";
import { isNameable, pythonName, unshadowed, VOCABULARY } from "./names.mjs";
import { isBuiltIn, ts, typeArgumentsOf } from "./typescript.mjs";

const { ModifierFlags, SymbolFlags, TypeFlags } = ts;

/** Methods that users replace by assignment, which mypy allows only for attributes. */
const HOOKS = /^(on(?!Upload$)[A-Z]|customProgramCacheKey$)/;
const NAMED_AS_OPTIONS = /^(options|parameters|params)$/;
const LIKE_OPTIONS = /opt(ion)?s|config|param|settings|props|init|vars|def/i;

/** The body of a class. */
export function indented(lines, { stub }) {
  const spell = (word) => (VOCABULARY.builtins.includes(word) ? `builtins.${word}` : aliasOf(word, stub));
  return (lines.length ? unshadowed(lines, spell) : ["..."]).map((line) => `    ${line}\n`).join("");
}

function aliasOf(name, stub) {
  if (name === "dom" || name === "three") stub.imports.add(`from gridbuild import ${name} as _the_${name}`);
  else stub.blocks.set(`_the_${name}`, `_the_${name} = ${name}\n`);
  return `_the_${name}`;
}

function modifiers(symbol) {
  return symbol.valueDeclaration ? ts.getCombinedModifierFlags(symbol.valueDeclaration) : 0;
}

export function isPublic(symbol) {
  if (modifiers(symbol) & ModifierFlags.NonPublicAccessibilityModifier) return false;
  // Python would spell it `self_`, which is not how a keyword is told.
  return symbol.name.startsWith("__@iterator") || (isNameable(symbol.name) && symbol.name !== "self");
}

/** The body of a protocol with every member of an object type. */
export function protocol(type, place) {
  const inner = { ...place, inProtocol: true, input: false };
  const members = type.getProperties().filter(isPublic);
  return indented(
    members.flatMap((symbol) => member(symbol, inner)),
    place,
  );
}

export function member(symbol, place, { isStatic = false } = {}) {
  const { checker } = place.library;
  const { choices } = place.stub;
  const chosen = choices.member(`${place.path[0]}.${symbol.name}`, symbol, place);
  if (chosen) return chosen;
  const type = checker.getTypeOfSymbol(symbol);
  const signatures = type.getCallSignatures();
  if (symbol.name.startsWith("__@iterator")) {
    const [item = checker.getAnyType()] = signatures.length
      ? typeArgumentsOf(checker, signatures[0].getReturnType())
      : [];
    // Items are not converted on their way.
    const items = checker.isTupleType(item) ? "list[Any]" : annotation(item, within(place, "item"));
    return [`def __iter__(self) -> Iterator[${items}]: ...`];
  }
  const name = pythonName(symbol.name);
  const here = within(place, symbol.name);
  if (signatures.length && !isStatic && HOOKS.test(name)) {
    if (!choices.isLenient) return [`${name}: ${callback(signatures[0], here)}`];
    if (!(symbol.flags & SymbolFlags.Method)) return attribute(name, symbol, type, here);
  }
  const isMethod = signatures.length && !(choices.isLenient && type.getProperties().length);
  if (isMethod) return functionLines(name, signatures, here, isStatic ? "static" : "method");
  if (isStatic) return [`${name}: ClassVar[${annotation(type, here)}]`];
  return attribute(name, symbol, type, here);
}

function attribute(name, symbol, type, place) {
  const { choices } = place.stub;
  const accessors = symbol.flags & SymbolFlags.Accessor;
  const read = accessors === SymbolFlags.SetAccessor ? "None" : annotation(type, place);
  const getter = ["@property", `def ${name}(self) -> ${read}: ...`];
  const also = !place.inProtocol && choices.alsoAssigned(`${place.path[0]}.${name}: ${read}`, place);
  const isReadOnly = accessors === SymbolFlags.GetAccessor || modifiers(symbol) & ModifierFlags.Readonly;
  // The runtime writes into the vectors that an Object3D never lets go of.
  if (isReadOnly && !(also && place.path[0] === "Object3D")) return getter;
  const own = assigned(symbol, type, read, place);
  const written = also ? own.replace(/( \| None)?$/, ` | ${also}$1`) : own;
  if (written === read) return [`${name}: ${read}`];
  return [...getter, `@${name}.setter`, `def ${name}(self, value: ${written}) -> None: ...`];
}

function assigned(symbol, type, read, place) {
  const { checker } = place.library;
  if (place.stub.choices.isLenient) {
    const [parameter] = symbol.declarations?.find(ts.isSetAccessor)?.parameters ?? [];
    const written = annotation(parameter ? checker.getTypeAtLocation(parameter) : type, { ...place, input: true });
    return written === read.replace(/ \| None$/, "") ? read : written;
  }
  // Writing None stores null, which JavaScript does not take for undefined.
  const admitsNull = type.isUnion() && type.types.some((part) => part.flags & TypeFlags.Null);
  return admitsNull || place.inProtocol ? read : annotation(type, place).replace(/ \| None$/, "");
}

/** `kind` is "function", "method", "static" or "constructor". */
export function functionLines(name, signatures, place, kind) {
  const receiver = kind === "method" || kind === "constructor" ? ["self"] : [];
  const forms = signatures.filter(place.stub.choices.keepsSignature).flatMap((signature) => {
    const result = kind === "constructor" ? "None" : resultOf(signature, place, kind);
    return parameterLists(signature, place).map(
      (parameters) => `def ${name}(${[...receiver, ...parameters].join(", ")}) -> ${result}: ...`,
    );
  });
  return overloaded(forms, kind === "static" ? ["@staticmethod"] : []);
}

function resultOf(signature, place, kind) {
  const returnsThis = kind === "method" && signature.declaration?.type?.kind === ts.SyntaxKind.ThisType;
  return returnsThis ? "Self" : annotation(signature.getReturnType(), place);
}

export function overloaded(forms, decorators = []) {
  const unique = [...new Set(forms)];
  return unique.flatMap((form) => [...(unique.length > 1 ? ["@overload"] : []), ...decorators, form]);
}

/** Each as `{ name, type, isOptional, isRest }`. */
export function parametersOf(signature, { library: { checker } }) {
  let isOptional = false;
  return signature.parameters.map((parameter, at) => {
    const declaration = parameter.valueDeclaration;
    const isWritten = declaration && ts.isParameter(declaration);
    isOptional ||= isWritten && checker.isOptionalParameter(declaration);
    // One that is taken apart has no name.
    const name = /^_?[A-Za-z]\w*$/.test(parameter.name) ? parameter.name : `value${at}`;
    const isRest = Boolean(isWritten && ts.isRestParameter(declaration));
    return { name, type: checker.getTypeOfSymbol(parameter), isOptional, isRest };
  });
}

/** The ways to call it: one, or more where it ends in options or in a union of tuples. */
function parameterLists(signature, place) {
  const { checker } = place.library;
  const { isLenient, isPositional } = place.stub.choices;
  const declare = ({ name, type, types = [type], isOptional }) =>
    `${pythonName(name)}: ${anyOf(types, within(place, name, { input: true }))}${isOptional ? " = ..." : ""}`;
  const slots = (given) => [...given.map(declare), ...(isPositional && given.length ? ["/"] : [])];
  const parameters = parametersOf(signature, place);
  const [first, last] = [parameters.slice(0, -1), parameters.at(-1)];

  if (last?.isRest) {
    const rows = last.type.isUnion() ? last.type.types : [last.type];
    if (rows.every((row) => checker.isTupleType(row) && !(row.target.combinedFlags & ts.ElementFlags.Variable))) {
      return rows.map((row) => slots([...first, ...itemsOf(row, checker)]));
    }
    const type = (checker.isArrayType(last.type) && last.type.getNumberIndexType()) || checker.getAnyType();
    const options = isLenient && !isPositional && type.flags & TypeFlags.Any ? ["**_options: Any"] : [];
    return [[...slots(first), `*${declare({ name: last.name, type })}`, ...options]];
  }
  /** The list in which the options at this place are keywords, and the parameter's other types. */
  function withKeywords(at) {
    const { name, type, isOptional } = parameters[at];
    const values = (type.isUnion() ? type.types : [type]).filter(
      ({ flags }) => !(flags & (TypeFlags.Null | TypeFlags.Undefined)),
    );
    const bags = values.filter((each) => isOptionBag(each, name, place));
    const options = bags.length === 1 ? bags[0].getProperties().filter(isPublic) : [];
    const before = parameters.slice(0, at);
    if (!options.length || options.some((option) => before.some((each) => each.name === option.name))) return undefined;
    const keywords = options.map((option) =>
      declare({
        name: option.name,
        type: checker.getTypeOfSymbol(option),
        isOptional: isOptional || option.flags & SymbolFlags.Optional,
      }),
    );
    const list = [...slots(before), "*", ...keywords, ...(bags[0].getStringIndexType() ? ["**_more: Any"] : [])];
    return { list, others: values.filter((each) => each !== bags[0]) };
  }

  if (isLenient) {
    // Any that only optional parameters follow. A dict will always do too.
    const places = [...parameters.keys()].filter((at) => parameters[at + 1]?.isOptional ?? true);
    return [slots(parameters), ...places.flatMap((at) => [withKeywords(at)?.list].filter(Boolean))];
  }
  const { list, others } = (last && withKeywords(first.length)) ?? {};
  if (!list || (others.length && !isPositional)) return [slots(parameters)];
  return others.length ? [list, slots([...first, { ...last, types: others }])] : [list];
}

function itemsOf(tuple, checker) {
  return checker.getTypeArguments(tuple).map((type, at) => ({
    name: tuple.target.labeledElementDeclarations?.[at]?.name.text ?? `value${at}`,
    type,
    isOptional: at >= tuple.target.minLength,
  }));
}

/** Whether a last parameter is an object of options, whose members become keyword-only parameters. */
function isOptionBag(type, name, place) {
  const { isLenient, isPositional } = place.stub.choices;
  const typeName = type.aliasSymbol?.name ?? type.symbol?.name ?? "";
  if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection)) || isClass(type, place)) return false;
  if (place.library.checker.isArrayLikeType(type) || type.getCallSignatures().length || /JSON/.test(typeName))
    return false;
  if (type.getStringIndexType() && !isLenient) return false;
  if (!isPositional && isLenient && isBuiltIn(type.symbol) && type.symbol.flags & SymbolFlags.Interface) return false;
  const members = type.getProperties().filter(isPublic);
  if (members.some((each) => !isNameable(each.name))) return false;
  const isOptional = (option) => option.flags & SymbolFlags.Optional;
  if (members.every(isOptional) || NAMED_AS_OPTIONS.test(name)) return members.length > 0;
  const isLiteral = type.symbol?.flags & SymbolFlags.TypeLiteral;
  return (
    (isLenient && (isLiteral || members.some(isOptional))) ||
    ((isLenient || isPositional) && LIKE_OPTIONS.test(name + typeName))
  );
}
