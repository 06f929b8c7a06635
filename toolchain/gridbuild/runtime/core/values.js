// How Python's values are represented, and how to tell them apart.

export class Tuple extends Array {
  static $name = "tuple";

  // Named tuples have constructors of their own, which Array's methods must not call.
  // This must be a field: a static getter makes V8 construct tuples thirty times as slowly.
  static [Symbol.species] = Array;
}

export const EMPTY_TUPLE = /* @__PURE__ */ new Tuple();

// V8 makes an Array subclass ten times as slowly unless it sees the class and the types of the items at compile time,
// which with `new` fails under a `try` and in long functions. So:
// - the class is read from an instance, where V8 takes it for a constant;
// - the items start as nulls, which also gives all short tuples one layout;
// - `blankTuple` is short, and is called on every path of its callers, so that it is always inlined.
const newArray = /* @__PURE__ */ Reflect.construct.bind(null, Array);
const blankTuple = (kind, ...nulls) => newArray(nulls, kind);
const blank1 = () => blankTuple(EMPTY_TUPLE.constructor, null);
const blank2 = () => blankTuple(EMPTY_TUPLE.constructor, null, null);
const blank3 = () => blankTuple(EMPTY_TUPLE.constructor, null, null, null);
const blank4 = () => blankTuple(EMPTY_TUPLE.constructor, null, null, null, null);

export function tuple1(a) {
  const tuple = blank1();
  tuple[0] = a;
  return tuple;
}

export function tuple2(a, b) {
  const tuple = blank2();
  tuple[0] = a;
  tuple[1] = b;
  return tuple;
}

export function tuple3(a, b, c) {
  const tuple = blank3();
  tuple[0] = a;
  tuple[1] = b;
  tuple[2] = c;
  return tuple;
}

export function tuple4(a, b, c, d) {
  const tuple = blank4();
  tuple[0] = a;
  tuple[1] = b;
  tuple[2] = c;
  tuple[3] = d;
  return tuple;
}

/** A tuple of `count` of the items, from `at` on. */
export function tupleFrom(items, at = 0, count = items.length) {
  if (count <= 0) return EMPTY_TUPLE;
  const tuple = count > 2 ? (count > 3 ? blank4() : blank3()) : count > 1 ? blank2() : blank1();
  for (let i = 0; i < count; i++) tuple[i] = items[at + i];
  return tuple;
}

/** A tuple of `count` items, which are in `all` if they are more than three. */
export function tupleOfHeld(count, a, b, c, all) {
  return count === 3 ? tuple3(a, b, c) : count === 2 ? tuple2(a, b) : tupleFrom(all ?? [a], 0, count);
}

class NotImplementedType {
  static $name = "NotImplementedType";

  __repr__() {
    return "NotImplemented";
  }

  __bool__() {
    throw new TypeError("NotImplemented is not a bool");
  }
}

export const NotImplemented = /* @__PURE__ */ new NotImplementedType();

class EllipsisType {
  static $name = "ellipsis";

  __repr__() {
    return "Ellipsis";
  }

  __copy__() {
    return this;
  }

  __deepcopy__() {
    return this;
  }
}

export const Ellipsis = /* @__PURE__ */ new EllipsisType();

/** The number or string behind a bool, a boxed float or a member of an IntEnum or a StrEnum; else the value itself. */
export function plain(x) {
  if (typeof x === "boolean") return +x;
  return typeof x === "object" ? (x?.$plain ?? x) : x;
}

/** Whether a value is a number that an int can hold. */
export const isWhole = (x) => Number.isInteger(x) && Math.abs(x) <= 2 ** 53 && !Object.is(x, -0);

const isLong = (x) => x?.$big !== undefined;

export const isBool = (x) => typeof x === "boolean";
export const isInt = (x) => (import.meta.bigInts && isLong(x)) || (isWhole(plain(x)) && !x.$isFloat);
export const isFloat = (x) => isNumber(x) && !isInt(x);
export const isNumber = (x) =>
  typeof x === "number" || (import.meta.bigInts && isLong(x)) || typeof plain(x) === "number";
export const isStr = (x) => typeof plain(x) === "string";
export const isList = (x) => Array.isArray(x) && !(x instanceof Tuple);
export const isPlainList = (x) => x?.constructor === Array;
export const isTuple = (x) => x instanceof Tuple;
export const isGenerator = (x) => x?.[Symbol.toStringTag] === "Generator";

/** What a program that uses JavaScript knows of its objects; empty in any other. See interop/display.js. */
export const border = {};

export function typeName(x) {
  if (x == null) return "NoneType";
  if (typeof x === "boolean") return "bool";
  if (typeof x === "number") return isWhole(x) ? "int" : "float";
  if (typeof x === "string") return "str";
  if (x.$class) return "type";
  if (x.constructor?.$name) return x.constructor.$name;
  if (Array.isArray(x)) return "list";
  if (typeof x === "function") return "function";
  return isGenerator(x) ? "generator" : (import.meta.border && border.nameOf?.(x)) || x.constructor?.name || "object";
}

/** For a special method that gave the wrong type. `caught` makes the error Python's, which cannot be imported here. */
export function badResult(method, result) {
  throw new TypeError(`${method} cannot return '${typeName(result)}'`);
}
