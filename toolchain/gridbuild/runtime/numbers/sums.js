// Sums of numbers.
import { toArray } from "../core/iteration.js";
import { boxed, numberOf } from "./boxes.js";
import { longAdd } from "./long_operators.js";
import { safe } from "./operators.js";

export const sumLoss = (a, b, sum) => (Math.abs(a) >= Math.abs(b) ? a - sum + b : b - sum + a);
export const compensated = (sum, lost) => (lost !== 0 && Number.isFinite(lost) ? sum + lost : sum);

/** The compensated sum of CPython 3.12 and later. */
export class FloatSum {
  constructor(start = 0) {
    this.sum = numberOf(start);
    this.lost = 0;
  }

  add(x) {
    const item = numberOf(x);
    const sum = this.sum + item;
    this.lost += sumLoss(this.sum, item, sum);
    this.sum = sum;
  }

  total() {
    return compensated(this.sum, this.lost);
  }
}

export function sumFloats(iterable, start = 0) {
  const items = toArray(iterable);
  let sum = +numberOf(start);
  let lost = 0;
  for (let i = 0; i < items.length; i++) {
    const item = +numberOf(items[i]);
    lost += sumLoss(sum, item, sum + item);
    sum += item;
  }
  return compensated(sum, lost);
}

/** For a place that shows the difference: the sum of no floats is the int 0. */
export function sumFloatsOrZero(iterable) {
  const items = toArray(iterable);
  return items.length === 0 ? 0 : boxed(sumFloats(items));
}

export function sumInts(iterable, start = 0) {
  const items = toArray(iterable);
  if (import.meta.bigInts) return items.reduce(longAdd, longAdd(start, 0));
  let sum = +start;
  for (let i = 0; i < items.length; i++) sum = safe(sum + +items[i]);
  return sum;
}
