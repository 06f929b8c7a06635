// Functions, methods and attributes as lines of a stub.

import ts from "typescript";
import { annotation, callable, erased } from "./annotations.js";
import { ALSO_ASSIGNED, HOOKS } from "./choices.js";

const { ModifierFlags, SymbolFlags } = ts;

const KEYWORDS = new Set(
  (
    "False None True and as assert async await break class continue def del elif else except finally for from " +
    "global if import in is lambda nonlocal not or pass raise return self try while with yield"
  ).split(" "),
);

export function pythonName(name) {
  return KEYWORDS.has(name) ? `${name}_` : name;
}

export function indented(lines) {
  return (lines.length ? lines : ["..."]).map((line) => `    ${line}\n`).join("");
}

function within(place, name, changes = {}) {
  return { ...place, path: [...place.path, name], ...changes };
}

function modifiers(symbol) {
  return symbol.valueDeclaration ? ts.getCombinedModifierFlags(symbol.valueDeclaration) : 0;
}

export function isPublic(symbol) {
  if (modifiers(symbol) & ModifierFlags.NonPublicAccessibilityModifier) return false;
  return symbol.name.startsWith("__@iterator") || /^[A-Za-z]\w*$/.test(symbol.name);
}

/** The body of a protocol with every member of an object type. */
export function protocol(type, place) {
  const inner = { ...place, inProtocol: true, input: false };
  return indented(
    type
      .getProperties()
      .filter(isPublic)
      .flatMap((symbol) => member(symbol, inner)),
  );
}

export function member(symbol, place, { isStatic = false } = {}) {
  const { checker } = place.library;
  const type = checker.getTypeOfSymbol(symbol);
  const signatures = type.getCallSignatures();
  if (symbol.name.startsWith("__@iterator")) {
    const [item] = checker.getTypeArguments(signatures[0].getReturnType());
    return [`def __iter__(self) -> Iterator[${annotation(item, within(place, "item"))}]: ...`];
  }
  const name = pythonName(symbol.name);
  const here = within(place, symbol.name);
  if (signatures.length && HOOKS.test(name)) return [`${name}: ${callable(signatures[0], here)}`];
  if (signatures.length) return functionLines(name, signatures, here, isStatic ? "static" : "method");
  if (isStatic) return [`${name}: ClassVar[${annotation(type, here)}]`];
  return attribute(name, symbol, type, here);
}

function attribute(name, symbol, type, place) {
  const accessors = symbol.flags & SymbolFlags.Accessor;
  const read = accessors === SymbolFlags.SetAccessor ? "None" : annotation(type, place);
  const getter = ["@property", `def ${name}(self) -> ${read}: ...`];
  const also = place.inProtocol ? undefined : alsoAssigned(name, read, place);
  const isReadOnly = accessors === SymbolFlags.GetAccessor || modifiers(symbol) & ModifierFlags.Readonly;
  // The runtime writes into the vectors that an Object3D never lets go of.
  if (isReadOnly && !(also && place.path[0] === "Object3D")) return getter;
  // Writing None stores null, which three.js does not take for undefined.
  const admitsNull = type.isUnion() && type.types.some((part) => part.flags & ts.TypeFlags.Null);
  const own = admitsNull || place.inProtocol ? read : annotation(type, place).replace(/ \| None$/, "");
  const written = also ? own.replace(/( \| None)?$/, ` | ${also}$1`) : own;
  if (written === read) return [`${name}: ${read}`];
  return [...getter, `@${name}.setter`, `def ${name}(self, value: ${written}) -> None: ...`];
}

function alsoAssigned(name, read, place) {
  const declared = `${place.path[0]}.${name}: ${read.replaceAll("three.", "")}`;
  const also = ALSO_ASSIGNED.find(([pattern]) => pattern.test(declared))?.[1];
  return also?.replace(/\b(Material|BufferGeometry)\b/, (base) => place.stub.refer(place.library.core, base));
}

/** `kind` is "function", "method", "static" or "constructor". */
export function functionLines(name, signatures, place, kind) {
  const receiver = kind === "method" || kind === "constructor" ? ["self"] : [];
  const forms = signatures.flatMap((signature) => {
    const result = kind === "constructor" ? "None" : resultOf(signature, place);
    return parameterLists(signature, place).map(
      (parameters) => `def ${name}(${[...receiver, ...parameters].join(", ")}) -> ${result}: ...`,
    );
  });
  return overloaded(forms, kind === "static" ? ["@staticmethod"] : []);
}

function resultOf(signature, place) {
  const returnsThis = signature.declaration.type?.kind === ts.SyntaxKind.ThisType;
  return returnsThis ? "Self" : annotation(signature.getReturnType(), place);
}

function overloaded(forms, decorators = []) {
  const unique = [...new Set(forms)];
  return unique.flatMap((form) => [...(unique.length > 1 ? ["@overload"] : []), ...decorators, form]);
}

/** One list, or several where a rest parameter is a union of tuples. */
function parameterLists(signature, place) {
  const { checker } = place.library;
  const written = [];
  const declare = (name, type, isOptional) =>
    `${pythonName(name)}: ${annotation(type, within(place, name, { input: true }))}${isOptional ? " = ..." : ""}`;

  for (const parameter of signature.parameters) {
    const type = checker.getTypeOfSymbol(parameter);
    const declaration = parameter.valueDeclaration;
    if (declaration.dotDotDotToken) {
      if (checker.isArrayType(type)) return [[...written, `*${declare(parameter.name, type.getNumberIndexType())}`]];
      return (type.isUnion() ? type.types : [type]).map((tuple) => [
        ...written,
        ...checker.getTypeArguments(tuple).map((item, index) => {
          const label = tuple.target.labeledElementDeclarations?.[index]?.name.text ?? `value${index}`;
          return declare(label, item, index >= tuple.target.minLength);
        }),
      ]);
    }
    const options = parameter === signature.parameters.at(-1) ? optionsOf(parameter, type, checker) : [];
    const taken = new Set(signature.parameters.map((other) => other.name));
    if (options.length && !options.some((option) => taken.has(option.name))) {
      const isOptional = (option) => option.flags & SymbolFlags.Optional || checker.isOptionalParameter(declaration);
      const keywords = options.map((option) =>
        declare(option.name, checker.getTypeOfSymbol(option), isOptional(option)),
      );
      return [[...written, "*", ...keywords]];
    }
    written.push(declare(parameter.name, type, checker.isOptionalParameter(declaration)));
  }
  return [written];
}

/** The members of an option bag, which become keyword-only parameters; none if the parameter is not one. */
function optionsOf(parameter, type, checker) {
  const bag = checker.getNonNullableType(type);
  const isObject = bag.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection);
  if (!isObject || bag.symbol?.flags & SymbolFlags.Class || /JSON/.test(bag.symbol?.name ?? "")) return [];
  if (checker.isArrayLikeType(bag) || bag.getStringIndexType()) return [];
  const options = bag.getProperties().filter(isPublic);
  const allOptional = options.every((option) => option.flags & SymbolFlags.Optional);
  return allOptional || /^(options|parameters|params)$/.test(parameter.name) ? options : [];
}

export const EVENT_METHODS = ["addEventListener", "hasEventListener", "removeEventListener", "dispatchEvent"];

/** The listener methods of an EventDispatcher, with one overload for each kind of event that the class sends. */
export function eventMethods(classType, place) {
  const { checker } = place.library;
  const dispatch = classType.getProperty("dispatchEvent");
  const [event] = dispatch ? checker.getTypeOfSymbol(dispatch).getCallSignatures()[0].parameters : [];
  const lookup = event && checker.getTypeOfSymbol(event).types?.find((part) => part.objectType);
  if (!lookup) return [];

  const plainEvent = place.stub.refer(place.library.core, "Event");
  const namesByEvent = new Map();
  for (const kind of erased(lookup.objectType, checker).getProperties()) {
    const payload = annotation(checker.getTypeOfSymbol(kind), within(place, `${kind.name}Event`));
    const eventType = payload === "Any" ? plainEvent : payload;
    namesByEvent.set(eventType, [...(namesByEvent.get(eventType) ?? []), JSON.stringify(kind.name)]);
  }
  const kinds = [...namesByEvent].map(([eventType, names]) => [`Literal[${names.join(", ")}]`, eventType]);
  if (kinds.length === 0) kinds.push(["str", plainEvent]);
  const listen = ([name, eventType]) =>
    `def addEventListener(self, type: ${name}, listener: Callable[[${eventType}], Any]) -> None: ...`;
  return [
    ...overloaded(kinds.map(listen)),
    ...(classType.symbol.name === "EventDispatcher" ? UNTYPED_EVENT_METHODS : []),
  ];
}

const UNTYPED_EVENT_METHODS = [
  "def hasEventListener(self, type: str, listener: Callable[[Any], Any]) -> bool: ...",
  "def removeEventListener(self, type: str, listener: Callable[[Any], Any]) -> None: ...",
  "def dispatchEvent(self, event: abc.Mapping[str, Any]) -> None: ...",
];
