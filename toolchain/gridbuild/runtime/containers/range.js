// range objects. A loop straight over range() never makes one.
import { same } from "../core/compare.js";
import { ValueError } from "../core/errors.js";
import { hash } from "../core/hashing.js";
import { DONE, Stream, yielded } from "../core/iteration.js";
import { repr } from "../core/repr.js";
import { NotImplemented, plain, tuple3 } from "../core/values.js";
import { safe } from "../numbers/operators.js";
import { position } from "./list.js";
import { Slice, sliceBounds } from "./slices.js";

function counting(first, step, count) {
  let done = 0;
  return new Stream(() => (done < count ? yielded(first + step * done++) : DONE));
}

export class Range {
  static $name = "range";

  constructor(start, stop, step) {
    this.start = start;
    this.stop = stop;
    this.step = step;
    this.$length = Math.max(0, Math.ceil((stop - start) / step));
  }

  __len__() {
    return this.$length;
  }

  __iter__() {
    return counting(this.start, this.step, this.$length);
  }

  __reversed__() {
    return counting(this.start + this.step * (this.$length - 1), -this.step, this.$length);
  }

  $toList() {
    const items = [];
    for (let i = 0; i < this.$length; i++) items.push(this.start + this.step * i);
    return items;
  }

  __contains__(item) {
    const value = plain(item);
    if (!Number.isInteger(value) || (value - this.start) % this.step !== 0) return false;
    const index = (value - this.start) / this.step;
    return index >= 0 && index < this.$length;
  }

  __getitem__(key) {
    if (!(key instanceof Slice)) return this.start + this.step * position(this, this.$length, key);
    const [first, end, stride] = sliceBounds(this.$length, key.start, key.stop, key.step);
    const itemAt = (index) => safe(this.start + this.step * index);
    return new Range(itemAt(first), itemAt(end), safe(this.step * stride));
  }

  // Ranges are equal when their items are.
  $identity() {
    return tuple3(this.$length, this.$length > 0 ? this.start : 0, this.$length > 1 ? this.step : 0);
  }

  __eq__(other) {
    return other instanceof Range ? same(this.$identity(), other.$identity()) : NotImplemented;
  }

  __hash__() {
    return hash(this.$identity());
  }

  __repr__() {
    return `range(${this.start}, ${this.stop}${this.step === 1 ? "" : ", " + this.step})`;
  }
}

export const isRange = (x) => x instanceof Range;

export function rangeStep(step) {
  if (+step === 0) throw new ValueError("range() arg 3 must not be zero");
  return +step;
}

export function range(start, stop, step = 1) {
  return stop === undefined ? new Range(0, +start, 1) : new Range(+start, +stop, rangeStep(step));
}

export const rangeCount = (numbers, value) => +numbers.__contains__(value);

export function rangeIndex(numbers, value) {
  if (!numbers.__contains__(value)) throw new ValueError(`${repr(value)} is not in range`);
  return (value - numbers.start) / numbers.step + 0;
}
