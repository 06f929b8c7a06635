// Lists and tuples.
import { toIndex } from "../core/coerce.js";
import { same } from "../core/compare.js";
import { IndexError, ValueError } from "../core/errors.js";
import { forEach, toArray, toList } from "../core/iteration.js";
import { repr } from "../core/repr.js";
import { EMPTY_TUPLE, Tuple, tupleFrom, typeName } from "../core/values.js";

/** Where an index, perhaps negative, points in a sequence of this length. */
export function position(sequence, length, index) {
  const given = typeof index === "number" && (index | 0) === index ? index : toIndex(index);
  const at = given < 0 ? given + length : given;
  return at >= 0 && at < length ? at : outOfRange(sequence);
}

function outOfRange(sequence) {
  throw new IndexError(`${typeName(sequence)} index out of range`);
}

/** The same for the bound of a search or an insertion, which is moved into the sequence. */
export function clampBound(length, bound) {
  return bound < 0 ? Math.max(0, bound + length) : Math.min(bound, length);
}

export function seqItem(items, index) {
  return items[position(items, items.length, index)];
}

export function listSet(items, index, value) {
  items[position(items, items.length, index)] = value;
  return null;
}

export const newList = (iterable) => (iterable === undefined ? [] : toList(iterable));

export function newTuple(iterable = EMPTY_TUPLE) {
  return iterable?.constructor === Tuple ? iterable : tupleFrom(toArray(iterable));
}

/** Where an item equal to `value` first is, from `start` up to `stop`; or -1. */
export function search(items, value, start, stop) {
  // Two strings, or two numbers that are not NaN, are equal only if they are identical.
  const isText = typeof value === "string";
  const isNumber = typeof value === "number" && value === value;
  for (let i = start; i < stop && i < items.length; i++) {
    const item = items[i];
    const isAlike = isText ? typeof item === "string" : isNumber && typeof item === "number";
    if (item === value || (!isAlike && same(item, value))) return i;
  }
  return -1;
}

export function seqContains(items, value) {
  return search(items, value, 0, items.length) >= 0;
}

export function seqIndex(items, value, start = 0, stop = items.length) {
  return foundAt(items, value, search(items, value, clampBound(items.length, start), clampBound(items.length, stop)));
}

/** What `index` gives, after a search that has ended at this place or at -1. */
export function foundAt(items, value, at) {
  if (at < 0) throw new ValueError(`${repr(value)} is not in ${typeName(items)}`);
  return at;
}

export function seqCount(items, value) {
  let count = 0;
  for (let at = search(items, value, 0, items.length); at >= 0; at = search(items, value, at + 1, items.length)) {
    count++;
  }
  return count;
}

// For fewer items than this, a loop is quicker than a call into the engine.
const FEW = 16;

export function listConcat(items, other) {
  if (items.length + other.length > FEW) return items.concat(other);
  const result = items.slice();
  for (let i = 0; i < other.length; i++) result.push(other[i]);
  return result;
}

export function tupleConcat(items, other) {
  if (items.length === 0) return tupleFrom(other);
  const result = tupleFrom(items);
  for (let i = 0; i < other.length; i++) result[result.length] = other[i];
  return result;
}

export function listRepeat(items, count) {
  if (items.length === 1 && count > FEW) return new Array(+count).fill(items[0]);
  const result = [];
  for (let round = 0; round < count && items.length > 0; round++) {
    for (let i = 0; i < items.length; i++) result.push(items[i]);
  }
  return result;
}

export const tupleRepeat = (items, count) => tupleFrom(listRepeat(items, count));

export function listAppend(items, item) {
  items.push(item);
  return null;
}

export function listExtend(items, iterable) {
  if (!Array.isArray(iterable)) forEach(iterable, (item) => items.push(item));
  else for (let i = 0, count = iterable.length; i < count; i++) items.push(iterable[i]);
  return null;
}

export function listInsert(items, index, item) {
  if (index === 0) items.unshift(item);
  else items.splice(clampBound(items.length, index), 0, item);
  return null;
}

export function listPop(items, index) {
  if (items.length === 0) throw new IndexError("pop from empty list");
  if (index === undefined) return items.pop();
  return index === 0 ? items.shift() : items.splice(position(items, items.length, index), 1)[0];
}

export function listRemove(items, value) {
  return removeAt(items, seqIndex(items, value));
}

export function removeAt(items, at) {
  // `splice` makes a list of what it takes out.
  if (items.length - at > FEW) items.splice(at, 1);
  else if (at < items.length) {
    for (let i = at + 1; i < items.length; i++) items[i - 1] = items[i];
    items.pop();
  }
  return null;
}

export function listClear(items) {
  items.length = 0;
  return null;
}

export const listCopy = (items) => items.slice();

export function listReverse(items) {
  items.reverse();
  return null;
}

/** Make a list hold these items in place of its own. */
export function refill(items, replacement) {
  for (let i = 0; i < replacement.length; i++) items[i] = replacement[i];
  items.length = replacement.length;
  return items;
}
