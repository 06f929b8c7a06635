// An int past 2**53, in a program with `big_ints`. Every smaller int stays a JavaScript number.
// The generic operations know one by `$big` or reach it by its special methods. Code that knows neither fails in `valueOf`.
import { OverflowError, ValueError } from "../core/errors.js";
import { NotImplemented, isNumber, plain } from "../core/values.js";

const MOST_DIGITS = 4300;

export function checkDigits(count) {
  if (count > MOST_DIGITS) throw new ValueError(`Exceeds the limit (${MOST_DIGITS} digits) for integer string conversion`);
}

/** Any int as a bigint. */
export const toBig = (x) => x.$big ?? BigInt(plain(x));

/** JavaScript compares a bigint with a number exactly. */
const compared = (other, test) => (isNumber(other) ? test(other.$big ?? plain(other)) : NotImplemented);

export class Long {
  static $name = "int";

  constructor(value) {
    this.$big = value;
  }

  valueOf() {
    throw new OverflowError("int too large to convert to a machine word");
  }

  /** Its digits in a base, with no sign. */
  $digits(base) {
    const digits = (this.$big < 0n ? -this.$big : this.$big).toString(base);
    if (base === 10) checkDigits(digits.length);
    return digits;
  }

  __repr__() {
    return (this.$big < 0n ? "-" : "") + this.$digits(10);
  }

  __str__() {
    return this.__repr__();
  }

  __float__() {
    const nearest = Number(this.$big);
    if (!Number.isFinite(nearest)) throw new OverflowError("int too large to convert to float");
    return nearest;
  }

  __int__() {
    return this;
  }

  __hash__() {
    return Number(this.$big % 1073741789n);
  }

  __eq__(other) {
    return compared(other, (value) => this.$big == value);
  }

  __lt__(other) {
    return compared(other, (value) => this.$big < value);
  }

  __le__(other) {
    return compared(other, (value) => this.$big <= value);
  }

  __gt__(other) {
    return compared(other, (value) => this.$big > value);
  }

  __ge__(other) {
    return compared(other, (value) => this.$big >= value);
  }

  __neg__() {
    return new Long(-this.$big);
  }

  __pos__() {
    return this;
  }

  __abs__() {
    return this.$big < 0n ? this.__neg__() : this;
  }
}

/** For a loop's bound, which no counter reaches if it is a Long. */
export const loopLimit = (x) => (x.$big === undefined ? plain(x) : x.$big < 0n ? -Infinity : Infinity);
