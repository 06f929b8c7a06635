// Tests of a value's class, and the checks that outside data fits the type declared for it.
import { Dict } from "../containers/dict.js";
import { hasAttribute } from "../core/attributes.js";
import { PyTypeError } from "../core/errors.js";
import { toList } from "../core/iteration.js";
import { Tuple, isInt, isList, isNumber, isStr, typeName } from "../core/values.js";

// The type that each long container was last found to fit, so that passing one on does not cost a pass over it.
const proven = /* @__PURE__ */ new WeakMap();

export function checked(value, fits, declared) {
  const isLong =
    typeof value === "object" && (Array.isArray(value) ? value.length : value instanceof Dict && value.size) > 64;
  if (isLong && proven.get(value) === declared) return value;
  if (!fits(value)) throw new PyTypeError(`expected ${declared}, but this '${typeName(value)}' does not fit`);
  if (isLong) proven.set(value, declared);
  return value;
}

// The commonest checks, small enough to be inlined.
export const checkedInt = (x) => (typeof x === "number" && (x | 0) === x ? x : checked(x, isInt, "int"));
export const checkedFloat = (x, declared = "float") => (isNumber(x) ? x : checked(x, isNumber, declared));
export const checkedInstance = (x, base, declared) => (x instanceof base ? x : checked(x, fitsClass(base), declared));
export const checkedStr = (x) => (typeof x === "string" ? x : checked(x, isStr, "str"));

export const isAnything = () => true;
export const isNone = (x) => x === null;
export const isMethod = (x) => x?.$isBound === true;
export const isCallable = (x) => typeof x === "function";
export const isClass = (x) => x?.$class !== undefined;
export const isObject = (x) => x?.constructor?.$name !== undefined;
export const isIterable = (x) => Boolean(x?.__iter__ ?? x?.[Symbol.iterator] ?? isStr(x));
export const isIterator = (x) => Boolean(x?.__next__ ?? (x?.[Symbol.iterator] && x.next));
export const isSized = (x) => isStr(x) || Array.isArray(x) || x?.__len__ !== undefined;
const isBuiltInSequence = (name) => name === "range" || name === "deque";
export const isSequence = (x) =>
  isStr(x) || Array.isArray(x) || x?.$isSequence === true || isBuiltInSequence(x?.constructor?.$name);
export const isMutableSequence = (x) => isList(x) || (isSequence(x) && x.__setitem__ !== undefined);
export const isMapping = (x) => x instanceof Dict || x?.$isMapping === true;
export const isMutableMapping = (x) => x instanceof Dict || (isMapping(x) && x.popitem !== undefined);
export const isCollection = (x) => isStr(x) || Array.isArray(x) || (isSized(x) && isIterable(x) && "__contains__" in x);
export const isHashable = (x) => x?.__hash__ !== null && (!Array.isArray(x) || x instanceof Tuple);

const BUILT_IN_MEMBERS = { __len__: isSized, __iter__: isIterable, __call__: isCallable };

export const hasMembers = (x, names) =>
  names.every((name) => hasAttribute(x, name) || BUILT_IN_MEMBERS[name]?.(x) === true);

export const fitsClass = (base) => (x) => x instanceof base;

export function fitsOne(...tests) {
  return (x) => tests.some((fits) => fits(x));
}

/** Only what can be looked at without using it up is checked. */
export function fitsItems(outer = isIterable, item = isAnything, value = isAnything) {
  return (x) => {
    if (!outer(x)) return false;
    if (x instanceof Dict) return [...x].every((entry) => item(entry[0]) && value(entry[1]));
    if (!Array.isArray(x)) return !(x instanceof Set) || [...x].every(item);
    // `every` is ten times as slow on a tuple.
    for (let at = 0; at < x.length; at++) if (!item(x[at])) return false;
    return true;
  };
}

/** For what is added to a dict, which may be pairs instead. */
export function fitsEntries(key, value) {
  return (x) => !(x instanceof Dict) || fitsItems(isAnything, key, value)(x);
}

/** `*given` or `**given` in a call. Each place is a position or a name, its test, and its type. */
export function checkedSpread(given, places) {
  const items = typeof places[0][0] === "number" ? toList(given) : given;
  for (const [place, fits, declared] of places) {
    const value = items instanceof Dict ? items.get(place) : Array.isArray(items) ? items[place] : undefined;
    if (value !== undefined) checked(value, fits, declared);
  }
  return items;
}

export function fitsTuple(items) {
  return (x) => x instanceof Tuple && x.length === items.length && items.every((fits, at) => !fits || fits(x[at]));
}

export function fitsRecord(fields) {
  const fitsField = (x, key, isRequired, fits) => (x.has(key) ? !fits || fits(x.get(key)) : !isRequired);
  return (x) => x instanceof Dict && fields.every((each) => fitsField(x, ...each));
}
