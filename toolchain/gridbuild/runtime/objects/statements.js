// `raise`, `with` and `match`.
import { Dict, dictPop, dictUpdate, newDict } from "../containers/dict.js";
import { truth } from "../core/compare.js";
import { AssertionError, BaseException, PyTypeError, RuntimeError, StopIteration } from "../core/errors.js";
import { caught } from "../core/errors.js";
import { toArray } from "../core/iteration.js";
import { repr } from "../core/repr.js";
import { isStr, tupleFrom } from "../core/values.js";
import { classObject } from "./classes.js";
import { isSequence } from "./type_checks.js";

/** The exception for `raise x`, where `x` may be a class. */
export function raised(x) {
  const error = x?.$class ? x() : import.meta.border && x instanceof Error ? caught(x) : x;
  return error === null || error instanceof BaseException
    ? error
    : new PyTypeError("exceptions must derive from BaseException");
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

/** What `__exit__` is given along with an exception. It has no attributes. */
class Traceback {
  static $name = "traceback";
}

export function exitArguments(thrown) {
  const error = caught(thrown);
  return [classObject(error.constructor), error, new Traceback()];
}

export function exitWith(manager, thrown) {
  const given = exitArguments(thrown);
  if (!truth(manager.__exit__(...given))) throw given[1];
}

/** The items of what a sequence pattern can match, or null. */
export const sequenceItems = (x) =>
  Array.isArray(x) ? x : isSequence(x) && !isStr(x) && !x.$isBinary ? toArray(x) : null;

export function withoutKeys(mapping, keys) {
  const rest = new Dict();
  dictUpdate(rest, mapping);
  for (const key of keys) dictPop(rest, key);
  return rest;
}

/** The keys and values of `**mapping` in a dict display, in turns. */
export function entriesOf(mapping) {
  const parts = [];
  (mapping instanceof Dict ? mapping : newDict(mapping)).forEach((value, key) => parts.push(key, value));
  return parts;
}

/** `{**mapping}`. A record's copy is a record too. */
export const plainCopy = (mapping) => (mapping.$map === null ? mapping.$copy() : newDict(mapping));
