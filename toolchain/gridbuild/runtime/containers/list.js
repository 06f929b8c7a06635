// Lists and tuples.
import { toIndex } from "../core/coerce.js";
import { same, sameItems } from "../core/compare.js";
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
  if (value instanceof Tuple && !value.__eq__ && typeof value[0] === "number") {
    return searchCell(items, value, start, stop);
  }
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

/** The same for a tuple such as a grid's cell, which most others differ from in their first number. */
function searchCell(items, cell, start, stop) {
  const kind = cell.constructor;
  const first = cell[0];
  for (let i = start; i < stop && i < items.length; i++) {
    const item = items[i];
    if (item?.constructor !== kind) {
      if (same(item, cell)) return i;
    } else if (!(typeof item[0] === "number" && (item[0] < first || item[0] > first)) && sameItems(item, cell)) {
      return i;
    }
  }
  return -1;
}

export function seqContains(items, value) {
  return search(items, value, 0, items.length) >= 0;
}

export function seqIndex(items, value, start = 0, stop = items.length) {
  const found = search(items, value, clampBound(items.length, start), clampBound(items.length, stop));
  if (found < 0) throw new ValueError(`${repr(value)} is not in ${typeName(items)}`);
  return found;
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

export const tupleConcat = (items, other) => tupleFrom(listConcat(toList(items), other));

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
  forEach(iterable === items ? items.slice() : iterable, (item) => items.push(item));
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
  items.splice(seqIndex(items, value), 1);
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
