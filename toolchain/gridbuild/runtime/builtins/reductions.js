// The built-in functions that make one value of many.
import { gt, lt, truth } from "../core/compare.js";
import { PyTypeError, ValueError } from "../core/errors.js";
import { forEach, walk } from "../core/iteration.js";
import { isInt, isStr, plain } from "../core/values.js";
import { boxed } from "../numbers/boxes.js";
import { FloatSum } from "../numbers/sums.js";
import { add, addInts } from "./operators.js";

/** A sum of any values, taken one at a time. */
export class Sum {
  constructor(start = 0) {
    if (isStr(start)) throw new PyTypeError("sum() can't sum strings: use ''.join()");
    this.sum = start;
    // Takes over from `sum` while the items are numbers and one has been a float.
    this.floats = null;
  }

  add(item) {
    const number = plain(item);
    if (typeof number !== "number" || typeof plain(this.sum) !== "number") {
      this.sum = add(this.total(), item);
      this.floats = null;
    } else if (this.floats === null && isInt(item) && isInt(this.sum)) this.sum = addInts(this.sum, number);
    else (this.floats ??= new FloatSum(this.sum)).add(number);
  }

  total() {
    return this.floats ? boxed(this.floats.total()) : this.sum;
  }
}

export function sum(iterable, start) {
  const taken = new Sum(start);
  forEach(iterable, (item) => taken.add(item));
  return taken.total();
}

function extreme(name, args, key, fallback) {
  if (args.length === 0 || (args.length > 1 && fallback !== undefined)) {
    throw new PyTypeError(`${name}() takes one iterable, or several values and no default`);
  }
  const items = args.length === 1 ? args[0] : args;
  const iterator = Array.isArray(items) ? null : walk(items);
  const isLeast = name === "min";
  let best, bestRank;
  for (let i = 0; ; i++) {
    const step = iterator?.next();
    if (step ? step.done : i >= items.length) break;
    const item = step ? step.value : items[i];
    const rank = key ? key(item) : item;
    if (i === 0 || truth(isLeast ? lt(rank, bestRank) : gt(rank, bestRank))) {
      best = item;
      bestRank = rank;
    }
  }
  if (best !== undefined) return best;
  if (fallback === undefined) noItems(name);
  return fallback;
}

export const minOfTwo = (a, b) => (truth(lt(b, a)) ? b : a);
export const maxOfTwo = (a, b) => (truth(gt(b, a)) ? b : a);
export const min = (args, key, fallback) => extreme("min", args, key, fallback);
export const max = (args, key, fallback) => extreme("max", args, key, fallback);

function hasTruth(iterable, wanted) {
  if (Array.isArray(iterable)) {
    for (let i = 0; i < iterable.length; i++) {
      if (truth(iterable[i]) === wanted) return true;
    }
    return false;
  }
  const iterator = walk(iterable);
  for (let step = iterator.next(); !step.done; step = iterator.next()) {
    if (truth(step.value) === wanted) return true;
  }
  return false;
}

export const any = (iterable) => hasTruth(iterable, true);
export const all = (iterable) => !hasTruth(iterable, false);

export function nothingToReduce() {
  throw new PyTypeError("reduce() of empty iterable with no initial value");
}

/** For `min` and `max` where the compiler has made them a loop. */
export function noItems(name) {
  throw new ValueError(`${name}() iterable argument is empty`);
}
