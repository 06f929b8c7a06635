// `raise`, `with` and `match`.
import { Dict, dictPop, dictUpdate, newDict } from "../containers/dict.js";
import { truth } from "../core/compare.js";
import { AssertionError, BaseException, KeyError, PyTypeError, RuntimeError, StopIteration } from "../core/errors.js";
import { caught } from "../core/errors.js";
import { toArray } from "../core/iteration.js";
import { repr, showItems, str } from "../core/repr.js";
import { isStr, tupleFrom, typeName } from "../core/values.js";
import { classObject } from "./classes.js";
import { isSequence } from "./type_checks.js";

/** The exception for `raise x`, where `x` may be a class. */
export function raised(x) {
  const error = x?.$class ? x() : import.meta.border && x instanceof Error ? caught(x) : x;
  return error === null || error instanceof BaseException ? error : new PyTypeError("exceptions must derive from BaseException");
}

/** Cut `args` down to the positional arguments, unless the exception's `__init__` has set them itself. */
export function withoutKeywords(error, count) {
  if (!error.$hasSetArgs) error.args = tupleFrom(error.args.slice(0, count));
  return error;
}

/** Note the print shapes of the arguments, unless the exception's `__init__` has put others in `args`. */
export function withShapes(error, shapes, isFromInit) {
  const base = BaseException.prototype;
  if (!isFromInit && error.$hasSetArgs && error.__init__ !== base.__init__) return error;
  // On the instance, so that other programs carry none of this.
  const show = error.__str__ === base.__str__ ? str : error.__str__ === KeyError.prototype.__str__ && repr;
  const { args } = error;
  if (show) error.__str__ = () => (args.length === 1 ? show(args[0], shapes[0]) : str(args, { t: shapes }));
  if (error.__repr__ === base.__repr__) error.__repr__ = () => `${typeName(error)}(${showItems(args, { t: shapes })})`;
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
export const sequenceItems = (x) => (isSequence(x) && !isStr(x) ? toArray(x) : null);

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
