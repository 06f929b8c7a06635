// The heap operations of heapq. Items move as they do in CPython, so the list itself comes out the same.
import { listPop } from "../containers/list.js";
import { lt, order, truth } from "../core/compare.js";
import { IndexError, RuntimeError } from "../core/errors.js";
import { NotImplemented, Tuple } from "../core/values.js";

function less(heap, size, a, b) {
  if (a?.constructor !== b?.constructor) return verdict(heap, size, lt(a, b));
  if (a?.__lt__) {
    const answer = a.__lt__(b);
    if (typeof answer === "boolean" && heap.length === size) return answer;
    return verdict(heap, size, answer === NotImplemented ? order(a, b, undefined, b.__gt__, lt, "<") : answer);
  }
  // Most entries are tuples whose first numbers decide.
  if ((a?.constructor === Tuple || (a instanceof Tuple && !a.__gt__)) && a.length > 0 && b.length > 0) {
    const left = a[0];
    const right = b[0];
    if (typeof left === "number" && typeof right === "number" && (left < right || left > right)) return left < right;
  }
  return verdict(heap, size, lt(a, b));
}

function verdict(heap, size, answer) {
  if (heap.length !== size) throw new RuntimeError("list changed size during iteration");
  return truth(answer);
}

/**
 * Move the item at `place` down to a leaf if it `sinks`, and then up as far as it belongs, but not above `top`.
 * A comparison that raises loses no item.
 */
function settle(heap, place, top, sinks) {
  const size = heap.length;
  const item = heap[place];
  try {
    for (let child = 2 * place + 1; sinks && child < size; child = 2 * place + 1) {
      if (child + 1 < size && !less(heap, size, heap[child], heap[child + 1])) child++;
      heap[place] = heap[child];
      place = child;
    }
    for (let above; place > top && less(heap, size, item, heap[(above = (place - 1) >> 1)]); place = above) {
      heap[place] = heap[above];
    }
  } finally {
    if (place < heap.length) heap[place] = item;
  }
}

export function heapPush(heap, item) {
  settle(heap, heap.push(item) - 1, 0, false);
  return null;
}

export function heapPop(heap) {
  const last = listPop(heap);
  return heap.length > 0 ? heapReplace(heap, last) : last;
}

export function heapReplace(heap, item) {
  if (heap.length === 0) throw new IndexError("index out of range");
  const least = heap[0];
  heap[0] = item;
  settle(heap, 0, 0, true);
  return least;
}

export function heapPushPop(heap, item) {
  return heap.length > 0 && truth(lt(heap[0], item)) ? heapReplace(heap, item) : item;
}

export function heapify(heap) {
  for (let place = (heap.length >> 1) - 1; place >= 0; place--) settle(heap, place, place, true);
  return null;
}
