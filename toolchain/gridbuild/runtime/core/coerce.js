// Arguments of built-in functions, as JavaScript primitives.
import { PyTypeError } from "./errors.js";
import { badResult, isBool, isInt, isNumber, plain, typeName } from "./values.js";

export function expected(what, x) {
  throw new PyTypeError(`expected ${what}, not '${typeName(x)}'`);
}

/** What `__index__`, `__int__`, `__len__` or `__hash__` gave. */
export function intResult(method, result) {
  if (typeof result === "number" && (result | 0) === result) return result;
  return isInt(result) ? plain(result) : badResult(method, result);
}

/** An int for a place that does not take None. */
export function toIndex(x) {
  return isInt(x) ? plain(x) : x?.__index__ ? intResult("__index__", x.__index__()) : expected("an integer", x);
}

export function toReal(x) {
  const value = plain(x);
  if (typeof value === "number") return value;
  if (!x?.__float__) return x?.__index__ ? toIndex(x) : expected("a real number", x);
  const result = x.__float__();
  return isNumber(result) && !isBool(result) ? plain(result) : badResult("__float__", result);
}

export function toText(x) {
  const value = plain(x);
  return typeof value === "string" ? value : expected("a str", x);
}

export const asInt = (x) => ((typeof x === "number" && (x | 0) === x) || x == null ? x : toIndex(x));
export const asFloat = (x) => (typeof x === "number" || x == null ? x : toReal(x));
export const asStr = (x) => (typeof x === "string" || x == null ? x : toText(x));
