// collections.deque: a ring buffer whose length is a power of two.
import { listInsert, listRepeat, position, search, seqCount, seqIndex } from "../containers/list.js";
import { toIndex } from "../core/coerce.js";
import { ge, gt, le, lt, orderItems, sameItems } from "../core/compare.js";
import { IndexError, RuntimeError, ValueError } from "../core/errors.js";
import { DONE, Stream, forEach, yielded } from "../core/iteration.js";
import { showItems, showOnce } from "../core/repr.js";
import { NotImplemented } from "../core/values.js";

const slot = (deque, index) => (deque.$head + index) & (deque.$ring.length - 1);
const emptyRing = (length) => new Array(length).fill(null);

export function dequeMutated() {
  throw new RuntimeError("deque mutated during iteration");
}

function stepThrough(deque, first, stride) {
  const changes = deque.$changes;
  const count = deque.$size;
  let done = 0;
  return new Stream(() => {
    if (done > count) return DONE;
    if (deque.$changes !== changes) dequeMutated();
    return done++ < count ? yielded(deque.$ring[slot(deque, first + stride * (done - 1))]) : DONE;
  });
}

function ordered(a, b, operator) {
  return b instanceof Deque ? orderItems(a.$toList(), b.$toList(), operator) : NotImplemented;
}

export class Deque {
  static $name = "deque";

  constructor(maxlen) {
    this.maxlen = maxlen;
    this.$ring = emptyRing(8);
    this.$head = 0;
    this.$size = 0;
    this.$changes = 0;
  }

  get __hash__() {
    return null;
  }

  __len__() {
    return this.$size;
  }

  __iter__() {
    return stepThrough(this, 0, 1);
  }

  __reversed__() {
    return stepThrough(this, this.$size - 1, -1);
  }

  $toList() {
    const items = [];
    for (let i = 0; i < this.$size; i++) items.push(this.$ring[slot(this, i)]);
    return items;
  }

  __contains__(item) {
    const ring = this.$ring;
    const end = this.$head + this.$size;
    return search(ring, item, this.$head, end) >= 0 || search(ring, item, 0, end - ring.length) >= 0;
  }

  __getitem__(index) {
    const isInside = (index | 0) === index && index >= 0 && index < this.$size;
    return this.$ring[slot(this, isInside ? index : position(this, this.$size, index))];
  }

  __setitem__(index, item) {
    this.$ring[slot(this, position(this, this.$size, index))] = item;
    return null;
  }

  __delitem__(index) {
    const items = this.$toList();
    items.splice(position(this, this.$size, index), 1);
    return replaceItems(this, items);
  }

  __eq__(other) {
    return other instanceof Deque ? sameItems(this.$toList(), other.$toList()) : NotImplemented;
  }

  __lt__(other) {
    return ordered(this, other, lt);
  }

  __le__(other) {
    return ordered(this, other, le);
  }

  __gt__(other) {
    return ordered(this, other, gt);
  }

  __ge__(other) {
    return ordered(this, other, ge);
  }

  __add__(other) {
    return other instanceof Deque ? this.__copy__().__iadd__(other) : NotImplemented;
  }

  __iadd__(iterable) {
    // As for a list, the other side's __radd__ comes first.
    const reflected = iterable?.__radd__ ? iterable.__radd__(this) : NotImplemented;
    if (reflected !== NotImplemented) return reflected;
    dequeExtend(this, iterable);
    return this;
  }

  __mul__(count) {
    return this.__copy__().__imul__(count);
  }

  __rmul__(count) {
    return this.__mul__(count);
  }

  __imul__(count) {
    replaceItems(this, listRepeat(this.$toList(), toIndex(count)));
    return this;
  }

  __copy__() {
    return newDeque(this.$toList(), this.maxlen);
  }

  __repr__(shape) {
    const limit = this.maxlen === null ? "" : `, maxlen=${this.maxlen}`;
    return showOnce(this, "[...]", () => `deque([${showItems(this.$toList(), shape)}]${limit})`);
  }
}

export const isDeque = (x) => x instanceof Deque;
export const dequeLength = (deque) => deque.$size;

export function newDeque(iterable = [], maxlen = null) {
  if (maxlen < 0) throw new ValueError("maxlen must be non-negative");
  const deque = new Deque(maxlen);
  dequeExtend(deque, iterable);
  return deque;
}

function grow(deque) {
  const ring = emptyRing(2 * deque.$size);
  for (let i = 0; i < deque.$size; i++) ring[i] = deque.$ring[slot(deque, i)];
  deque.$ring = ring;
  deque.$head = 0;
}

export function dequeAppend(deque, item) {
  if (deque.$size === deque.$ring.length) grow(deque);
  deque.$ring[slot(deque, deque.$size++)] = item;
  deque.$changes++;
  if (deque.$size - 1 === deque.maxlen) dequePopLeft(deque);
  return null;
}

export function dequeAppendLeft(deque, item) {
  if (deque.$size === deque.$ring.length) grow(deque);
  deque.$head = slot(deque, -1);
  deque.$ring[deque.$head] = item;
  deque.$changes++;
  if (deque.$size++ === deque.maxlen) dequePop(deque);
  return null;
}

function takeAt(deque, at) {
  if (deque.$size === 0) throw new IndexError("pop from an empty deque");
  const item = deque.$ring[at];
  deque.$ring[at] = null;
  deque.$size--;
  deque.$changes++;
  return item;
}

export const dequePop = (deque) => takeAt(deque, slot(deque, deque.$size - 1));

export function dequePopLeft(deque) {
  const item = takeAt(deque, deque.$head);
  deque.$head = slot(deque, 1);
  return item;
}

export function dequeExtend(deque, iterable) {
  forEach(iterable === deque ? deque.$toList() : iterable, (item) => dequeAppend(deque, item));
  return null;
}

export function dequeExtendLeft(deque, iterable) {
  forEach(iterable === deque ? deque.$toList() : iterable, (item) => dequeAppendLeft(deque, item));
  return null;
}

export function dequeClear(deque) {
  while (deque.$size > 0) dequePop(deque);
  return null;
}

function replaceItems(deque, items) {
  dequeClear(deque);
  return dequeExtend(deque, items);
}

export const dequeCopy = (deque) => deque.__copy__();
export const dequeCount = (deque, item) => seqCount(deque.$toList(), item);
export const dequeIndex = (deque, item, start, stop) => seqIndex(deque.$toList(), item, start, stop);
export const dequeRemove = (deque, item) => deque.__delitem__(dequeIndex(deque, item));
export const dequeReverse = (deque) => replaceItems(deque, deque.$toList().reverse());

export function dequeInsert(deque, index, item) {
  if (deque.$size === deque.maxlen) throw new IndexError("deque already at its maximum size");
  const items = deque.$toList();
  listInsert(items, index, item);
  return replaceItems(deque, items);
}

export function dequeRotate(deque, steps = 1) {
  let left = deque.$size > 1 ? steps % deque.$size : 0;
  for (; left > 0; left--) dequeAppendLeft(deque, dequePop(deque));
  for (; left < 0; left++) dequeAppend(deque, dequePopLeft(deque));
  return null;
}

/** An item of a deque, by an index that is known to be in range. */
export const dequeAt = (deque, index) => ringAt(deque.$ring, deque.$head + index);
export const ringAt = (ring, place) => ring[place & (ring.length - 1)];
