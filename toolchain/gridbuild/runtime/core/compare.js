// Truth, length, equality and ordering of any values.
import { strCompare, strLen } from "./code_points.js";
import { expected, intResult } from "./coerce.js";
import { PyTypeError, ValueError } from "./errors.js";
import { NotImplemented, Tuple, badResult, border, plain, typeName } from "./values.js";

export function truth(x) {
  if (typeof x === "boolean") return x;
  if (typeof x === "number") return x !== 0;
  if (!x || typeof x === "string") return !!x;
  if (x.__bool__) {
    const answer = x.__bool__();
    return typeof answer === "boolean" ? answer : badResult("__bool__", answer);
  }
  if (x.__len__) return ownLength(x) > 0;
  if (Array.isArray(x)) return x.length > 0;
  // A typed array, or a list of the DOM's.
  if (import.meta.border && x.length === 0 && /Array|List|Collection/.test(x[Symbol.toStringTag])) return false;
  if (import.meta.border && x.constructor === Object) return border.asDict?.(x)?.size !== 0;
  return x.$plain === undefined || truth(x.$plain);
}

function ownLength(x) {
  const length = intResult("__len__", x.__len__());
  if (length < 0) throw new ValueError("__len__() should return >= 0");
  return length;
}

export function len(x) {
  if (typeof x === "string") return strLen(x);
  if (x?.__len__) return ownLength(x);
  if (Array.isArray(x) || ArrayBuffer.isView(x)) return x.length;
  if (import.meta.border && border.asDict?.(x)) return border.asDict(x).size;
  if (import.meta.border && x?.[Symbol.iterator] && x.length >= 0) return x.length;
  return typeof x?.$plain === "string" ? strLen(x.$plain) : expected("something with a length", x);
}

/** Ask `a`, then `b` the other way round; a subclass is asked before its base. */
function ask(a, b, forward, backward) {
  let result = NotImplemented;
  if (forward && backward && a.constructor !== b.constructor && b instanceof a.constructor) {
    result = backward.call(b, a);
    backward = undefined;
  }
  if (result === NotImplemented && forward) result = forward.call(a, b);
  if (result === NotImplemented && backward) result = backward.call(b, a);
  return result;
}

const isSameKindOfArray = (a, b) => Array.isArray(a) && Array.isArray(b) && a instanceof Tuple === b instanceof Tuple;

/** Equality as containers see it: an object, even NaN, is equal to itself. */
export function same(a, b) {
  if (a === b) return true;
  if (typeof a === "number" && typeof b === "number") return a !== a && b !== b;
  return truth(eq(a, b));
}

export function sameItems(a, b) {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i] && !same(a[i], b[i])) return false;
  }
  return true;
}

const builtInEq = (a, b) => (isSameKindOfArray(a, b) ? sameItems(a, b) : plain(a) === plain(b));

export function eq(a, b) {
  if (typeof a === "number" ? typeof b === "number" : typeof a === "string" && typeof b === "string") return a === b;
  const kind = a?.constructor;
  if (kind === b?.constructor && (kind === Array || kind === Tuple)) return sameItems(a, b);
  const result = ask(a, b, a?.__eq__, b?.__eq__);
  return result !== NotImplemented ? result : builtInEq(a, b);
}

/** The `__ne__` of `object`. */
function invertedEq(other) {
  const result = this.__eq__(other);
  return result === NotImplemented ? result : !truth(result);
}

const neMethod = (x) => x?.__ne__ ?? (x?.__eq__ && invertedEq);

export function ne(a, b) {
  if (!a?.__ne__ && !b?.__ne__) return !truth(eq(a, b));
  const result = ask(a, b, neMethod(a), neMethod(b));
  return result === NotImplemented ? !builtInEq(a, b) : result;
}

/** Order two arrays by their first items that differ. */
export function orderItems(a, b, operator) {
  const shared = Math.min(a.length, b.length);
  for (let i = 0; i < shared; i++) {
    if (!same(a[i], b[i])) return operator(a[i], b[i]);
  }
  return operator(a.length, b.length);
}

export function order(a, b, forward, backward, operator, symbol) {
  const result = ask(a, b, forward, backward);
  if (result !== NotImplemented) return result;
  if (isSameKindOfArray(a, b)) return orderItems(a, b, operator);
  const left = plain(a);
  const right = plain(b);
  if (typeof left === "string" && typeof right === "string") return operator(strCompare(left, right), 0);
  if (typeof left === "number" && typeof right === "number") return operator(left, right);
  throw new PyTypeError(`'${symbol}' not supported between instances of '${typeName(a)}' and '${typeName(b)}'`);
}

// Sort keys and heap entries are mostly tuples of numbers, and of such tuples. Undefined if the two are equal.
function tupleLess(a, b) {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const left = a[i];
    const right = b[i];
    if (typeof left === "number" && typeof right === "number") {
      if (left !== right && (left === left || right === right)) return left < right;
    } else if (left?.constructor === Tuple && right?.constructor === Tuple) {
      const answer = tupleLess(left, right);
      if (answer !== undefined) return answer;
    } else if (!same(left, right)) return lt(left, right);
  }
  return a.length === b.length ? undefined : a.length < b.length;
}

export function lt(a, b) {
  if (typeof a === "number" && typeof b === "number") return a < b;
  if (a?.constructor !== Tuple || b?.constructor !== Tuple) return otherLess(a, b);
  return tupleLess(a, b) ?? false;
}

function otherLess(a, b) {
  if (typeof a === "string" && typeof b === "string") return strCompare(a, b) < 0;
  if (!a?.__lt__ || a.constructor !== b?.constructor) return order(a, b, a?.__lt__, b?.__gt__, lt, "<");
  // Two of one class, as in a heap or a sort, are asked directly so that the engine can inline the method.
  const result = a.__lt__(b);
  return result !== NotImplemented ? result : order(a, b, undefined, b.__gt__, lt, "<");
}

export function le(a, b) {
  return typeof a === "number" && typeof b === "number" ? a <= b : order(a, b, a?.__le__, b?.__ge__, le, "<=");
}

export function gt(a, b) {
  return typeof a === "number" && typeof b === "number" ? a > b : order(a, b, a?.__gt__, b?.__lt__, gt, ">");
}

export function ge(a, b) {
  return typeof a === "number" && typeof b === "number" ? a >= b : order(a, b, a?.__ge__, b?.__le__, ge, ">=");
}
