// A stable merge sort that asks only `<`. Array's own sort wants a three-way answer, and calls it slowly.
import { SURROGATE } from "../core/code_points.js";
import { lt, truth } from "../core/compare.js";
import { ValueError } from "../core/errors.js";
import { toList } from "../core/iteration.js";
import { Tuple } from "../core/values.js";
import { refill } from "./list.js";

// Below this length CPython sorts by insertion alone. Doing the same gives its result even for NaN.
const RUN = 64;

/** Whether the key at position i is less than that at j. A `width` above 0 is that of keys from `flattened`. */
function less(keys, width, i, j) {
  if (width === 0) return truth(lt(keys[i], keys[j]));
  let left = i * width;
  let right = j * width;
  for (let more = width - 1; more > 0 && keys[left] === keys[right]; more--) {
    left++;
    right++;
  }
  return keys[left] < keys[right];
}

/** All the numbers in one array, if the keys are numbers, or tuples of `width` numbers; else null. */
function flattened(keys, width) {
  // Starting with a fraction keeps the engine from meeting two kinds of array here.
  const numbers = [0.5];
  numbers.pop();
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    if (typeof key !== typeof keys[0]) return null;
    if (typeof key === "number") numbers.push(key);
    else if (key?.constructor !== Tuple || key.length !== width) return null;
    else {
      for (let j = 0; j < width; j++) {
        if (typeof key[j] !== "number" || key[j] !== key[j]) return null;
        numbers.push(key[j]);
      }
    }
  }
  return numbers;
}

/** Put the rising or falling run at the start of order[start:stop] in order, and say where it ends. */
function leadingRun(keys, width, order, start, stop) {
  if (stop - start < 2) return stop;
  const falling = less(keys, width, start + 1, start);
  let end = start + 2;
  while (end < stop && less(keys, width, end, end - 1) === falling) end++;
  for (let i = start; i < end; i++) order[i] = falling ? start + end - 1 - i : i;
  return end;
}

function insertionSort(keys, width, order, start, stop) {
  for (let i = leadingRun(keys, width, order, start, stop); i < stop; i++) {
    let low = start;
    let high = i;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (less(keys, width, i, order[middle])) high = middle;
      else low = middle + 1;
    }
    for (let j = i; j > low; j--) order[j] = order[j - 1];
    order[low] = i;
  }
}

function merge(keys, width, order, spare, start, middle, stop) {
  if (!less(keys, width, order[middle], order[middle - 1])) return;
  for (let i = start; i < middle; i++) spare[i] = order[i];
  let left = start;
  let right = middle;
  for (let i = start; left < middle; i++) {
    order[i] = right < stop && less(keys, width, order[right], spare[left]) ? order[right++] : spare[left++];
  }
}

/** The positions of the keys, from the least to the greatest. */
function sortedOrder(ranks) {
  const count = ranks.length;
  const size = ranks[0] instanceof Tuple ? ranks[0].length : 1;
  const numbers = size > 0 ? flattened(ranks, size) : null;
  const keys = numbers ?? ranks;
  const width = numbers ? size : 0;
  const order = [];
  for (let i = 0; i < count; i++) order.push(i);
  for (let start = 0; start < count; start += RUN) {
    insertionSort(keys, width, order, start, Math.min(start + RUN, count));
  }
  const spare = count > RUN ? order.slice() : order;
  for (let run = RUN; run < count; run *= 2) {
    for (let start = 0; start + run < count; start += 2 * run) {
      merge(keys, width, order, spare, start, start + run, Math.min(start + 2 * run, count));
    }
  }
  return order;
}

// JavaScript orders strings as Python does unless they hold a surrogate.
const isSimpleText = (item) => typeof item === "string" && !SURROGATE.test(item);

export function sorted(iterable, key, reverse) {
  const items = toList(iterable);
  if (!key && items.every(isSimpleText)) return reverse ? items.sort().reverse() : items.sort();
  const count = items.length;
  const keys = [];
  for (let i = 0; i < count; i++) keys.push(key ? key(items[i]) : items[i]);
  // Turning the list round before and after keeps equal items in their order.
  const order = sortedOrder(reverse ? keys.reverse() : keys);
  const result = [];
  for (let i = 0; i < count; i++) result.push(items[reverse ? count - 1 - order[count - 1 - i] : order[i]]);
  return result;
}

export function listSort(items, key, reverse) {
  // As in CPython, the list looks empty to a key function.
  let result = items.splice(0);
  try {
    result = sorted(result, key, reverse);
    if (items.length > 0) throw new ValueError("list modified during sort");
  } finally {
    refill(items, result);
  }
  return null;
}
