// The stub of gridbuild.dom, from TypeScript's lib.dom. What is of the language itself is in _language.pyi.

import { annotation } from "../annotations.mjs";
import { declare } from "../declarations.mjs";
import { Library, Stub } from "../library.mjs";
import { overloaded } from "../members.mjs";
import { OPTIONS, TOOLS, ts, typeArgumentsOf } from "../typescript.mjs";
import * as chosen from "./dom_choices.mjs";
import { notice, ownedBy, underCPython } from "./shipped.mjs";

const { SymbolFlags, TypeFlags } = ts;

export function generate() {
  const checker = ts.createProgram([`${TOOLS}/typescript/lib/lib.es2022.full.d.ts`], OPTIONS).getTypeChecker();
  const global = (name) => checker.resolveName(name, undefined, SymbolFlags.Value | SymbolFlags.Type, false);
  const dom = new Stub({ module: "gridbuild.dom", choices: choicesFor(global), owns: ownedBy("gridbuild.dom") });
  const library = new Library(checker, [dom]);
  for (const name of chosen.OF_THE_LANGUAGE) {
    dom.imports.add(`from gridbuild.dom._language import ${name} as ${name}`);
    if (global(name)) library.homes.set(global(name), { stub: dom, name });
  }
  const entries = [...chosen.CLASSES, ...chosen.GLOBALS].map((name) => ({ stub: dom, name, symbol: global(name) }));
  declare(library, entries);

  const head = ['__js_module__: Literal["globalThis"]', "", `__all__ = ${JSON.stringify(chosen.STAR_NAMES)}`, ""];
  const summary =
    "The browser's own objects, under their JavaScript names. The types are in the .pyi files beside this one.";
  const source = `lib.dom of TypeScript ${ts.version}`;
  return { "__init__.pyi": notice(source) + dom.render(head), "__init__.py": notice(source) + underCPython(summary) };
}

function choicesFor(global) {
  const bound = new Set([...chosen.CLASSES, ...chosen.OF_THE_LANGUAGE]);
  const membersOf = (name, { library: { checker } }) =>
    checker
      .getDeclaredTypeOfSymbol(global(name))
      .getProperties()
      .map((each) => [each.name, checker.getTypeOfSymbol(each)]);
  const made = {
    "EventTarget.addEventListener": (place) => {
      const maps = chosen.CLASSES.map((name) => `${name}EventMap`).filter(global);
      return listenerMethods(
        maps.flatMap((name) => membersOf(name, place)),
        place,
      );
    },
    "Document.createElement": (place) => createElement(membersOf("HTMLElementTagNameMap", place), place),
  };
  return {
    isLenient: true,
    isPositional: true,
    isUntyped: ({ name, flags }) => (flags & SymbolFlags.Variable ? !bound.has(name) : chosen.UNTYPED.test(name)),
    isWhole: ({ path }) => chosen.WHOLE_NUMBERS.test(path.join(".")),
    isSequence: (type) => !type.getProperty("addEventListener") && type.symbol.name !== "CSSStyleDeclaration",
    annotation: simpler,
    moreMembers: (name) => chosen.ADDED[name] ?? [],
    member(name, symbol, place) {
      if (name in made) return made[name](place);
      if (name in chosen.REPLACED) return chosen.REPLACED[name];
      return isLeftOut(name, symbol) ? [] : handler(symbol, place);
    },
    keepsSignature,
  };
}

/** One that goes by a tag's name would need a hundred forms, and lib.dom.iterable repeats those that take a list. */
function keepsSignature({ typeParameters = [], parameters, declaration }) {
  const isRepeated = parameters.length > 0 && declaration?.getSourceFile().fileName.endsWith("iterable.d.ts");
  return !isRepeated && !typeParameters.some((each) => each.symbol.name === "K");
}

function isLeftOut(name, symbol) {
  const isDeprecated = symbol.declarations.every((each) => ts.getJSDocDeprecatedTag(each));
  return (isDeprecated && !chosen.STILL_USED.test(name)) || chosen.LEFT_OUT.test(name);
}

/** An attribute such as `onclick`, which is written far more often than it is read. */
function handler(symbol, place) {
  const { checker } = place.library;
  const type = checker.getTypeOfSymbol(symbol);
  const [signature] =
    type.isUnion() && /^on[a-z]+$/.test(symbol.name) ? type.getNonNullableType().getCallSignatures() : [];
  if (!signature) return undefined;
  const [event] = signature.parameters;
  return [
    `${symbol.name}: Callable[[${event ? annotation(checker.getTypeOfSymbol(event), place) : "Any"}], object] | None`,
  ];
}

/** A game's page is HTML, so an element that it is handed is taken to be an HTMLElement. */
function simpler(type, place) {
  const { checker } = place.library;
  const name = (type.flags & TypeFlags.TypeParameter && !type.isThisType ? type.getConstraint() : type)?.symbol?.name;
  if (type.aliasSymbol?.name === "TimerHandler") return "Callable[[], object]";
  if (type.isIntersection() && type.types[0].symbol?.name === "Window") return "Window";
  if (name === "ChildNode" || name === "ParentNode") return "Node";
  if (name === "DOMStringMap") return "Record[str]";
  if (place.input || place.isBase) return undefined;
  if (name === "Element") return "HTMLElement";
  if (!/^(NodeList|HTMLCollection)(Of)?$/.test(name)) return undefined;
  return `ElementList[${annotation(typeArgumentsOf(checker, type)[0] ?? type.getNumberIndexType(), place)}]`;
}

/** Groups names by their types, as pairs of a `Literal` and a type. */
function byType(pairs) {
  const groups = new Map();
  for (const [name, type] of pairs) groups.set(type, [...(groups.get(type) ?? []), name]);
  return [...groups].map(([type, names]) => [
    `Literal[${names
      .sort()
      .map((name) => `"${name}"`)
      .join(", ")}]`,
    type,
  ]);
}

/** One set serves every target. An event whose class depends on its target, as "error" does, is `Any`. */
function listenerMethods(events, place) {
  const types = new Map();
  for (const [name, type] of events.filter(([name]) => !name.startsWith("webkit"))) {
    const text = annotation(type, place);
    types.set(name, (types.get(name) ?? text) === text ? text : "Any");
  }
  for (const name of chosen.MORE_EVENTS) types.set(name, "Event");
  const options = "capture: bool = ..., once: bool = ..., passive: bool = ..., signal: AbortSignal = ...";
  const form = ([names, type]) =>
    `def addEventListener(self, type: ${names}, listener: Callable[[${type}], object], /, *, ${options}) -> None: ...`;
  return overloaded(byType(types).map(form));
}

function createElement(tags, place) {
  const kinds = tags
    .map(([tag, type]) => [tag, annotation(type, place)])
    .filter(([, type]) => !/^(Any|HTML(Div|Span|Label|Meter|Details|IFrame)?Element)$/.test(type));
  const form = ([tag, type]) => `def createElement(self, tag: ${tag}, /) -> ${type}: ...`;
  return overloaded([...byType(kinds), ["str", "HTMLElement"]].map(form));
}
