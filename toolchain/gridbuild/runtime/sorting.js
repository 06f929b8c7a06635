// A stable merge sort that asks only `<`. Array's own sort wants a three-way answer, and calls it slowly.
import { lt, truth } from "./compare.js";
import { ValueError } from "./errors.js";
import { toList } from "./iteration.js";
import { refill } from "./list.js";

// Below this length CPython sorts by insertion alone. Doing the same gives its result even for NaN.
const RUN = 64;

const less = (a, b) => (typeof a === "number" && typeof b === "number" ? a < b : truth(lt(a, b)));

/** Put order[start:stop] in order, if it starts with a run, and say where that run ends. */
function leadingRun(keys, order, start, stop) {
  if (stop - start < 2) return stop;
  const falling = less(keys[start + 1], keys[start]);
  let end = start + 2;
  while (end < stop && less(keys[end], keys[end - 1]) === falling) end++;
  for (let i = start; i < end; i++) order[i] = falling ? start + end - 1 - i : i;
  return end;
}

function insertionSort(keys, order, start, stop) {
  for (let i = leadingRun(keys, order, start, stop); i < stop; i++) {
    const key = keys[i];
    let low = start;
    let high = i;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (less(key, keys[order[middle]])) high = middle;
      else low = middle + 1;
    }
    for (let j = i; j > low; j--) order[j] = order[j - 1];
    order[low] = i;
  }
}

function merge(keys, order, spare, start, middle, stop) {
  if (!less(keys[order[middle]], keys[order[middle - 1]])) return;
  for (let i = start; i < middle; i++) spare[i] = order[i];
  let left = start;
  let right = middle;
  for (let i = start; left < middle; i++) {
    order[i] = right < stop && less(keys[order[right]], keys[spare[left]]) ? order[right++] : spare[left++];
  }
}

/** The positions of the keys, from the least to the greatest. */
function sortedOrder(keys) {
  const count = keys.length;
  const order = [];
  for (let i = 0; i < count; i++) order.push(i);
  for (let start = 0; start < count; start += RUN) insertionSort(keys, order, start, Math.min(start + RUN, count));
  const spare = count > RUN ? order.slice() : order;
  for (let width = RUN; width < count; width *= 2) {
    for (let start = 0; start + width < count; start += 2 * width) {
      merge(keys, order, spare, start, start + width, Math.min(start + 2 * width, count));
    }
  }
  return order;
}

export function sorted(iterable, key, reverse) {
  const items = toList(iterable);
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
