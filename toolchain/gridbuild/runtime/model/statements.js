// `raise`, `with` and `match`.
import { truth } from "../compare.js";
import { Dict, dictPop, dictUpdate } from "../dict.js";
import { AssertionError, BaseException, PyTypeError, RuntimeError, StopIteration, caught } from "../errors.js";
import { toArray } from "../iteration.js";
import { repr } from "../repr.js";
import { isStr, tupleFrom } from "../values.js";
import { isSequence } from "./checks.js";
import { classObject } from "./classes.js";

/** The exception for `raise x`, where `x` may be a class. */
export function raised(x) {
  const error = x?.$class ? x() : x;
  return error === null || error instanceof BaseException ? error : new PyTypeError("exceptions must derive from BaseException");
}

/** Cut `args` down to the positional arguments, unless the exception's `__init__` has set them itself. */
export function withoutKeywords(error, count) {
  if (!error.$hasSetArgs) error.args = tupleFrom(error.args.slice(0, count));
  return error;
}

export function causedBy(error, cause) {
  error.__cause__ = cause;
  error.__suppress_context__ = true;
  return error;
}

/** What a generator raises in place of an exception that left its body. */
export function escaped(error) {
  return error instanceof StopIteration ? causedBy(new RuntimeError("generator raised StopIteration"), error) : error;
}

export function unreachable(value) {
  throw new AssertionError(`Expected code to be unreachable, but got: ${repr(value)}`);
}

export function exitWith(manager, thrown) {
  const error = caught(thrown);
  if (!truth(manager.__exit__(classObject(error.constructor), error, null))) throw error;
}

/** The items of what a sequence pattern can match, or null. */
export const sequenceItems = (x) => (isSequence(x) && !isStr(x) ? toArray(x) : null);

export function withoutKeys(mapping, keys) {
  const rest = new Dict();
  dictUpdate(rest, mapping);
  for (const key of keys) dictPop(rest, key);
  return rest;
}

/** The keys and values of `**mapping` in a dict display, in turns. */
export function entriesOf(mapping) {
  const copy = new Dict();
  dictUpdate(copy, mapping);
  return [...copy].flat();
}
