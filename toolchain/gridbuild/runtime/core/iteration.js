// Iterating over any Python iterable. Nothing here uses for-of on one, since leaving that early closes a generator.
import { expected } from "./coerce.js";
import { IndexError, RuntimeError, StopIteration, ValueError } from "./errors.js";
import { badResult, border, typeName } from "./values.js";

export const DONE = { done: true, value: undefined };
export const yielded = (value) => ({ done: false, value });

/** An iterator made of one function. Unlike a generator, it goes on after an exception. */
export class Stream {
  static $name = "iterator";

  constructor(next) {
    this.next = next;
  }

  [Symbol.iterator]() {
    return this;
  }
}

export function resized(container) {
  throw new RuntimeError(`${typeName(container)} changed size during iteration`);
}

/** An iterator over a Map or a Set that raises if its size changes. */
export function watchSize(container, iterator) {
  const size = container.size;
  let left = size;
  let finished = false;
  return new Stream(() => {
    if (!finished && container.size !== size) resized(container);
    const step = iterator.next();
    finished = step.done;
    // Swapping one key for another at each step would otherwise go on for ever.
    if (!finished && left-- === 0) throw new RuntimeError(`${typeName(container)} keys changed during iteration`);
    return step;
  });
}

/** Call `produce` for each item, until it raises `Ending`. */
export function until(Ending, produce) {
  return new Stream(() => {
    try {
      return yielded(produce());
    } catch (error) {
      if (error instanceof Ending) return { done: true, value: error.value };
      throw error;
    }
  });
}

/** Python's iter(): the result is a JavaScript iterator or has __next__. */
export function iterate(x) {
  if (x?.__iter__) {
    const iterator = x.__iter__();
    return iterator?.__next__ || iterator?.next ? iterator : badResult("__iter__", iterator);
  }
  if (x?.[Symbol.iterator]) return x[Symbol.iterator]();
  if (x?.__next__) return x;
  if (typeof x?.$plain === "string") return iterate(x.$plain);
  if (!x?.__getitem__) return (import.meta.border && border.asDict?.(x)?.keys()) || expected("an iterable", x);
  let index = 0;
  return until(IndexError, () => x.__getitem__(index++));
}

/** A JavaScript iterator over any iterable. */
export function walk(x) {
  const iterator = iterate(x);
  return iterator.__next__ ? until(StopIteration, () => iterator.__next__()) : iterator;
}

export const walkUnlessList = (x) => (x?.constructor === Array ? null : walk(x));

export function forEach(iterable, visit) {
  if (Array.isArray(iterable)) {
    for (let i = 0; i < iterable.length; i++) visit(iterable[i]);
    return;
  }
  const iterator = walk(iterable);
  for (let step = iterator.next(); !step.done; step = iterator.next()) visit(step.value);
}

export function toList(x) {
  if (x?.constructor === Array) return x.slice();
  if (x?.$toList) return x.$toList();
  const items = [];
  if (Array.isArray(x)) for (let i = 0; i < x.length; i++) items.push(x[i]);
  else forEach(x, (item) => items.push(item));
  return items;
}

/** The items as an array that must not be changed, since it may be the iterable itself. */
export const toArray = (x) => (Array.isArray(x) ? x : toList(x));

export function unpack(x, count) {
  return Array.isArray(x) && x.length === count ? x : unpackIterable(x, count);
}

function unpackIterable(x, count) {
  const items = [];
  forEach(x, (item) => {
    if (items.push(item) > count) throw new ValueError(`too many values to unpack (expected ${count})`);
  });
  if (items.length < count) {
    throw new ValueError(`not enough values to unpack (expected ${count}, got ${items.length})`);
  }
  return items;
}

export const unpackFailed = (count, found) => unpackIterable(Array(found), count);

export function unpackStar(x, before, after) {
  const items = toList(x);
  if (items.length < before + after) {
    throw new ValueError(`not enough values to unpack (expected at least ${before + after}, got ${items.length})`);
  }
  const end = items.length - after;
  const parts = [];
  for (let i = 0; i < before; i++) parts.push(items[i]);
  parts.push(items.slice(before, end));
  for (let i = end; i < items.length; i++) parts.push(items[i]);
  return parts;
}
