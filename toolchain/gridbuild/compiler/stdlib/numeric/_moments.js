// Sums of floats worked out as fractions and rounded once, as CPython's statistics module gives them.
import { ValueError, mathFrexp, mathLdexp } from "gridbuild-runtime";

/** The values as BigInts, and the power of two that all of them are multiples of. */
function scaled(values) {
  const parts = values.map((value) => mathFrexp(+value));
  const unit = parts.reduce((least, part) => Math.min(least, part[1] - 53), 0);
  return [parts.map(([digits, power]) => BigInt(digits * 2 ** 53) << BigInt(power - 53 - unit)), unit];
}

const total = (values) => values.reduce((sum, value) => sum + value, 0n);
const bits = (value) => value.toString(2).length;

function wholeRoot(value) {
  let root = 1n << BigInt((bits(value) >> 1) + 1);
  while (root * root > value) root = (root + value / root) >> 1n;
  return root;
}

/** The float nearest to `top / bottom * 2**power`, or to its root. */
function nearest(top, bottom, power, isRoot) {
  if (top <= 0n) return top ? -nearest(-top, bottom, power) : 0;
  const shift = 2 * (64 + ((bits(bottom) - bits(top)) >> 1));
  if (shift > 0) top <<= BigInt(shift);
  else bottom <<= BigInt(-shift);
  const digits = isRoot ? wholeRoot(top / bottom) : top / bottom;
  // A last bit stands for all that was cut off, so that a tie is a true one.
  const isCut = (isRoot ? digits * digits : digits) * bottom !== top;
  return mathLdexp(Number(digits | BigInt(isCut)), (power - shift) / (isRoot ? 2 : 1));
}

/** The sum of the infinities and NaNs, which is 0 if there are none. */
const beyond = (values) => values.reduce((sum, value) => (Number.isFinite(+value) ? sum : sum + value), 0);

export function exact_mean(values) {
  if (beyond(values) !== 0) return beyond(values);
  const [wholes, unit] = scaled(values);
  return nearest(total(wholes), BigInt(values.length), unit);
}

export function exact_harmonic_mean(inverses) {
  const [wholes, unit] = scaled(inverses);
  return nearest(BigInt(inverses.length), total(wholes), -unit);
}

export function exact_variance(values, center, count, isRoot) {
  if (center != null) values = values.map((value) => (value - center) * (value - center));
  if (beyond(values) !== 0) {
    if (isRoot) throw new ValueError("inf or nan encountered in data");
    return beyond(values);
  }
  const [wholes, unit] = scaled(values);
  if (center != null) return nearest(total(wholes) << BigInt(unit & 1), BigInt(count), unit - (unit & 1), isRoot);
  const size = BigInt(values.length);
  const spread = size * total(wholes.map((whole) => whole * whole)) - total(wholes) ** 2n;
  return nearest(spread, size * BigInt(count), 2 * unit, isRoot);
}

export function exact_dot(first, second) {
  const outside = beyond(first.map((value, i) => value * second[i]));
  if (outside !== 0) return outside;
  const [[left, leftUnit], [right, rightUnit]] = [scaled(first), scaled(second)];
  return nearest(total(left.map((whole, i) => whole * right[i])), 1n, leftUnit + rightUnit);
}
