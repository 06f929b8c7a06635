// The heap operations of heapq. Items move as they do in CPython, so the list itself comes out the same.
import { listPop } from "../containers/list.js";
import { lt, truth } from "../core/compare.js";
import { IndexError, RuntimeError } from "../core/errors.js";

function less(heap, size, a, b) {
  const answer = lt(a, b);
  if (heap.length !== size) throw new RuntimeError("list changed size during iteration");
  return truth(answer);
}

/** Move the item at `place` up as far as it belongs, but not above `top`. A comparison that raises loses no item. */
function rise(heap, place, top) {
  const size = heap.length;
  const item = heap[place];
  while (place > top) {
    const above = (place - 1) >> 1;
    const parent = heap[above];
    if (!less(heap, size, item, parent)) break;
    heap[above] = item;
    heap[place] = parent;
    place = above;
  }
}

/** Move the item at `top` down to a leaf, and up again to where it belongs. */
function sink(heap, top) {
  const size = heap.length;
  const item = heap[top];
  let place = top;
  for (let child = 2 * top + 1; child < size; child = 2 * place + 1) {
    if (child + 1 < size && !less(heap, size, heap[child], heap[child + 1])) child++;
    heap[place] = heap[child];
    heap[child] = item;
    place = child;
  }
  rise(heap, place, top);
}

export function heapPush(heap, item) {
  rise(heap, heap.push(item) - 1, 0);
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
  sink(heap, 0);
  return least;
}

export function heapPushPop(heap, item) {
  return heap.length > 0 && truth(lt(heap[0], item)) ? heapReplace(heap, item) : item;
}

export function heapify(heap) {
  for (let place = (heap.length >> 1) - 1; place >= 0; place--) sink(heap, place);
  return null;
}
