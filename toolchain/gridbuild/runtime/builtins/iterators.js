// The built-in functions that make iterators.
import { strChars } from "../core/code_points.js";
import { expected } from "../core/coerce.js";
import { len, same, truth } from "../core/compare.js";
import { StopIteration, ValueError } from "../core/errors.js";
import { DONE, Stream, iterate, toList, until, walk, yielded } from "../core/iteration.js";
import { plain, tuple2, tupleFrom } from "../core/values.js";
import { safe } from "../numbers/operators.js";

/** An engine inlines the `next` of its own array iterator only in the function that made it. */
class ListIterator {
  static $name = "list_iterator";

  constructor(items) {
    this.items = items;
    this.at = 0;
  }

  next() {
    const done = this.at >= this.items.length;
    // Once ended, it stays so even if the list grows.
    if (done) this.at = 2 ** 30 - 1;
    return { done, value: done ? undefined : this.items[this.at++] };
  }

  [Symbol.iterator]() {
    return this;
  }
}

export function iter(source, sentinel) {
  if (sentinel === undefined) return source?.constructor === Array ? new ListIterator(source) : iterate(source);
  const calls = until(StopIteration, source);
  let finished = false;
  return new Stream(() => {
    const step = finished ? DONE : calls.next();
    finished = step.done || same(sentinel, step.value);
    return finished ? DONE : step;
  });
}

/** For a loop over a `str` in a program where that may be a member of a StrEnum. */
export const charsOfAny = (text) => (typeof text === "string" ? strChars(text) : toList(text));

export function enumerate(iterable, start = 0) {
  const iterator = walk(iterable);
  return new Stream(() => {
    const step = iterator.next();
    return step.done ? DONE : yielded(tuple2(safe(start++), step.value));
  });
}

/** How many items `islice` takes, where the compiler has made it a loop. */
export function sliceEnd(first, stop = first) {
  if (first < 0 || stop < 0) throw new ValueError("islice() takes no negative bound, and no step below 1");
  return Math.max(first, stop);
}

export function unevenZip() {
  throw new ValueError("zip() arguments differ in length");
}

/** One item of each iterator, or null once one of them has ended. */
function nextOfEach(iterators, strict) {
  const items = [];
  for (const iterator of iterators) {
    const step = iterator.next();
    if (step.done) {
      if (strict && (items.length > 0 || iterators.slice(1).some((other) => !other.next().done))) unevenZip();
      return null;
    }
    items.push(step.value);
  }
  return items;
}

/** The tuple of each row's item at `at`, or undefined if one has none. */
export function columnOf(rows, at) {
  const column = tupleFrom(rows);
  for (let i = 0; i < rows.length; i++) {
    if (at >= rows[i].length) return undefined;
    column[i] = rows[i][at];
  }
  return rows.length > 0 ? column : undefined;
}

function zipArrays(arrays) {
  let at = 0;
  return new Stream(() => {
    const column = columnOf(arrays, at);
    at = column ? at + 1 : Infinity;
    return column ? yielded(column) : DONE;
  });
}

export function zip(iterables, strict) {
  if (!strict && iterables.length > 0 && iterables.every(Array.isArray)) return zipArrays(iterables);
  const iterators = iterables.map(walk);
  return new Stream(() => {
    const items = nextOfEach(iterators, strict);
    return items?.length ? yielded(tupleFrom(items)) : DONE;
  });
}

export function map(convert, iterable, others = []) {
  const first = walk(iterable);
  if (others.length === 0) {
    return new Stream(() => {
      const step = first.next();
      return step.done ? DONE : yielded(convert(step.value));
    });
  }
  const iterators = [first, ...others.map(walk)];
  return new Stream(() => {
    const items = nextOfEach(iterators, false);
    return items ? yielded(convert(...items)) : DONE;
  });
}

export function filter(keep, iterable) {
  const iterator = walk(iterable);
  return new Stream(() => {
    for (let step = iterator.next(); !step.done; step = iterator.next()) {
      if (truth(keep === null ? step.value : keep(step.value))) return step;
    }
    return DONE;
  });
}

export function reversed(sequence) {
  if (sequence?.__reversed__) return sequence.__reversed__();
  if (sequence?.__getitem__) {
    let left = len(sequence);
    return new Stream(() => (left > 0 ? yielded(sequence.__getitem__(--left)) : DONE));
  }
  const items = typeof plain(sequence) === "string" ? strChars(plain(sequence)) : sequence;
  if (typeof items !== "string" && !Array.isArray(items)) expected("a sequence", sequence);
  let left = items.length;
  return new Stream(() => {
    // A list that has shrunk past this place ends the iteration for good.
    if (left > items.length) left = 0;
    return left > 0 ? yielded(items[--left]) : DONE;
  });
}
