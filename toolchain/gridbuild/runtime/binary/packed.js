// What bytes, bytearray and array share: numbers at the start of a typed array.
//
// A subclass has `$like(items)`, a new one of its kind, and `$joins(other)`. One that can change has `$fit(value)` too,
// which checks an item, and `$listed(values)`, which checks what is assigned to a slice.
import { clampBound, position, search, seqCount, seqIndex } from "../containers/list.js";
import { Slice, delSlice, getSlice, setSlice, sliceBounds } from "../containers/slices.js";
import { expected, toIndex } from "../core/coerce.js";
import { ge, gt, le, lt, orderItems } from "../core/compare.js";
import { DONE, Stream, yielded } from "../core/iteration.js";
import { NotImplemented, isInt } from "../core/values.js";

const ordered = (a, b, operator) => (a.$compares(b) ? orderItems(a.$view(), b.$view(), operator) : NotImplemented);

export class Packed {
  constructor(items) {
    this.$items = items;
    this.$size = items.length;
    // The bytes as a string, kept between searches.
    this.$text = null;
  }

  get $isSequence() {
    return true;
  }

  $view() {
    return this.$items.subarray(0, this.$size);
  }

  $bytes() {
    return this.$view();
  }

  $compares(other) {
    return this.$joins(other);
  }

  $toList() {
    return Array.from(this.$view());
  }

  [Symbol.iterator]() {
    let at = 0;
    return new Stream(() => (at < this.$size ? yielded(this.__getitem__(at++)) : ((at = Infinity), DONE)));
  }

  __len__() {
    return this.$size;
  }

  __getitem__(index) {
    if (typeof index === "number") return this.$items[position(this, this.$size, index)];
    if (!(index instanceof Slice)) return this.$items[position(this, this.$size, index)];
    const [start, stop, step] = sliceBounds(this.$size, index.start, index.stop, index.step);
    if (step === 1) return this.$like(this.$items.slice(start, stop));
    return this.$like(this.$items.constructor.from(getSlice(Array.from(this.$view()), index.start, index.stop, step)));
  }

  __contains__(value) {
    return search(this.$toList(), value, 0, this.$size) >= 0;
  }

  __eq__(other) {
    if (!this.$compares(other)) return NotImplemented;
    return this.$size === other.$size && this.$view().every((item, i) => item === other.$items[i]);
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
    if (!this.$joins(other)) return NotImplemented;
    const items = new this.$items.constructor(this.$size + other.$size);
    items.set(this.$view());
    items.set(other.$view(), this.$size);
    return this.$like(items);
  }

  __mul__(count) {
    if (!isInt(count) && !count?.__index__) return NotImplemented;
    const items = new this.$items.constructor(this.$size * Math.max(toIndex(count), 0));
    if (items.length) items.set(this.$view());
    for (let done = this.$size; done < items.length; done *= 2) items.copyWithin(done, 0, done);
    return this.$like(items);
  }

  __rmul__(count) {
    return this.__mul__(count);
  }

  __copy__() {
    return this.$like(this.$view().slice());
  }

  __deepcopy__() {
    return this.__copy__();
  }
}

export class Growable extends Packed {
  get __hash__() {
    return null;
  }

  /** Put items, which have been checked, in place of those from `start` up to `stop`. */
  $splice(start, stop, items) {
    const size = this.$size + items.length - (stop - start);
    if (size > this.$items.length) {
      const grown = new this.$items.constructor(2 * size);
      grown.set(this.$items);
      this.$items = grown;
    }
    if (stop < this.$size) this.$items.copyWithin(start + items.length, stop, this.$size);
    for (let i = 0; i < items.length; i++) this.$items[start + i] = items[i];
    this.$size = size;
    this.$text = null;
    return null;
  }

  /** Assign to a slice, or delete it where there are no items. */
  $replace({ start, stop, step }, items) {
    const [first, end, stride] = sliceBounds(this.$size, start, stop, step);
    if (stride === 1) return this.$splice(first, Math.max(first, end), items);
    const all = Array.from(this.$view());
    if (items.length) setSlice(all, start, stop, step, items);
    else delSlice(all, start, stop, step);
    return this.$splice(0, this.$size, all);
  }

  __setitem__(index, value) {
    if (typeof index !== "number" && index instanceof Slice) return this.$replace(index, this.$listed(value));
    const item = this.$fit(value);
    this.$items[position(this, this.$size, index)] = item;
    return (this.$text = null);
  }

  __delitem__(index) {
    if (index instanceof Slice) return this.$replace(index, []);
    const at = position(this, this.$size, index);
    return this.$splice(at, at + 1, []);
  }

  __iadd__(other) {
    if (!this.$joins(other)) expected("one of the same kind", other);
    this.$splice(this.$size, this.$size, other.$view());
    return this;
  }

  __imul__(count) {
    this.$splice(0, this.$size, this.__mul__(toIndex(count)).$items);
    return this;
  }
}

/** The bytes of a bytes, a bytearray or an array. Do not keep them. */
export const bufferOf = (x) => (x instanceof Packed ? x.$bytes() : expected("a bytes-like object", x));

export const packedAppend = (packed, item) => packed.$splice(packed.$size, packed.$size, [packed.$fit(item)]);
export const packedClear = (packed) => packed.$splice(0, packed.$size, []);
export const packedCopy = (packed) => packed.__copy__();
export const packedCount = (packed, value) => seqCount(packed.$toList(), value);
export const packedIndex = (packed, value, start, stop) => seqIndex(packed.$toList(), value, start, stop);
export const packedRemove = (packed, value) => packed.__delitem__(packedIndex(packed, value));
export const packedReverse = (packed) => packed.$splice(0, packed.$size, packed.$view().slice().reverse());
export const packedToList = (packed) => packed.$toList();

export function packedInsert(packed, index, item) {
  const at = clampBound(packed.$size, index);
  return packed.$splice(at, at, [packed.$fit(item)]);
}

export function packedPop(packed, index = -1) {
  const item = packed.__getitem__(index);
  packed.__delitem__(index);
  return item;
}
