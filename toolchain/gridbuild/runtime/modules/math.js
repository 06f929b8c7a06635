// The math module's functions of one or two floats. Where JavaScript gives NaN or Infinity, Python raises.
import { toReal } from "../core/coerce.js";
import { OverflowError, ValueError } from "../core/errors.js";
import { tuple2 } from "../core/values.js";
import { divide, floatPow } from "../numbers/operators.js";
import { wholeToInt } from "../numbers/rounding.js";

export function domainError() {
  throw new ValueError("math domain error");
}

export function rangeError() {
  throw new OverflowError("math range error");
}

const defined = (result, x) => (result === result || x !== x ? result : domainError());
const bounded = (result, x) => (Number.isFinite(result) || !Number.isFinite(x) ? result : rangeError());
const positive = (x) => (x <= 0 ? domainError() : x);
const hasSignBit = (x) => x < 0 || 1 / x < 0;

export const mathSqrt = (x) => (x < 0 ? domainError() : Math.sqrt(x));
export const mathCbrt = (x) => Math.cbrt(x);
export const mathSin = (x) => defined(Math.sin(x), x);
export const mathCos = (x) => defined(Math.cos(x), x);
export const mathTan = (x) => defined(Math.tan(x), x);
export const mathAsin = (x) => defined(Math.asin(x), x);
export const mathAcos = (x) => defined(Math.acos(x), x);
export const mathAtan = (x) => Math.atan(x);
export const mathAtan2 = (y, x) => Math.atan2(y, x);
export const mathSinh = (x) => bounded(Math.sinh(x), x);
export const mathCosh = (x) => bounded(Math.cosh(x), x);
export const mathTanh = (x) => Math.tanh(x);
export const mathAsinh = (x) => Math.asinh(x);
export const mathAcosh = (x) => defined(Math.acosh(x), x);
export const mathAtanh = (x) => (Math.abs(x) >= 1 ? domainError() : Math.atanh(x));
export const mathExp = (x) => bounded(Math.exp(x), x);
export const mathExp2 = (x) => bounded(Number.isInteger(x) ? scale(1, x) : 2 ** x, x);
export const mathExpm1 = (x) => bounded(Math.expm1(x), x);
export const mathLog2 = (x) => Math.log2(positive(x));
export const mathLog10 = (x) => Math.log10(positive(x));
export const mathLog1p = (x) => (x <= -1 ? domainError() : Math.log1p(x));
export const mathFabs = (x) => Math.abs(x);
export const mathDegrees = (x) => x * (180 / Math.PI);
export const mathRadians = (x) => x * (Math.PI / 180);
export const mathIsNan = (x) => x !== x;
export const mathIsInf = (x) => Math.abs(x) === Infinity;
export const mathIsFinite = (x) => Number.isFinite(x);
export const mathCopysign = (x, sign) => (hasSignBit(sign) ? -Math.abs(x) : Math.abs(x));
export const mathFmod = (x, y) => (y !== y ? y : defined(x % y, x));

export function mathLog(x, base) {
  const log = Math.log(positive(x));
  return base === undefined ? log : divide(log, Math.log(positive(base)));
}

export function mathPow(x, y) {
  return x === 0 && y < 0 && y !== -Infinity ? domainError() : floatPow(x, y);
}

export function mathFloor(x) {
  if (typeof x === "number") return wholeToInt(Math.floor(x));
  if (import.meta.bigInts && x?.$big) return x;
  return x?.__floor__ ? x.__floor__() : mathFloor(toReal(x));
}

export function mathCeil(x) {
  if (typeof x === "number") return wholeToInt(Math.ceil(x));
  if (import.meta.bigInts && x?.$big) return x;
  return x?.__ceil__ ? x.__ceil__() : mathCeil(toReal(x));
}

export function mathTrunc(x) {
  if (typeof x === "number") return wholeToInt(Math.trunc(x));
  if (import.meta.bigInts && x?.$big) return x;
  return x?.__trunc__ ? x.__trunc__() : mathTrunc(toReal(x));
}

export function mathModf(x) {
  return tuple2(mathIsInf(x) ? mathCopysign(0, x) : x % 1, Math.trunc(x));
}

export function mathIsClose(a, b, relative = 1e-9, absolute = 0) {
  if (relative < 0 || absolute < 0) throw new ValueError("tolerances must be non-negative");
  if (a === b) return true;
  if (mathIsInf(a) || mathIsInf(b)) return false;
  const gap = Math.abs(b - a);
  return gap <= Math.abs(relative * b) || gap <= Math.abs(relative * a) || gap <= absolute;
}

export function mathRemainder(x, y) {
  if (!Number.isFinite(x) || y === 0 || y !== y) return mathFmod(x, y);
  const [size, unit] = [Math.abs(x), Math.abs(y)];
  const below = size % unit;
  const above = unit - below;
  const goesDown = below < above || (below === above && size % (2 * unit) === below);
  return mathCopysign(1, x) * (goesDown ? below : -above);
}

const floatBits = /* @__PURE__ */ new Float64Array(1);
const bitsOfFloat = () => new BigInt64Array(floatBits.buffer);

export function mathFrexp(x) {
  if (x === 0 || !Number.isFinite(x)) return tuple2(x, 0);
  const lift = Math.abs(x) < 1e-300 ? 100 : 0;
  floatBits[0] = Math.abs(x) * twoTo(lift);
  const exponent = Number(bitsOfFloat()[0] >> 52n) - 1022;
  return tuple2((x * twoTo(lift) * twoTo(2 - exponent)) / 4, exponent - lift);
}

/** An exact power of two, for an exponent from -1022 to 1023. */
export function twoTo(exponent) {
  bitsOfFloat()[0] = BigInt(exponent + 1023) << 52n;
  return floatBits[0];
}

function scale(x, exponent) {
  const [fraction, own] = mathFrexp(x);
  const total = Math.max(-2000, Math.min(own + exponent, 2000));
  // Only the second product can round.
  return fraction * twoTo(total >> 1) * twoTo(total - (total >> 1));
}

export const mathLdexp = (x, exponent) => bounded(scale(x, exponent), x);

export function mathNextAfter(x, toward) {
  if (x !== x || toward !== toward) return NaN;
  if (x === toward) return toward;
  if (x === 0) return mathCopysign(Number.MIN_VALUE, toward);
  floatBits[0] = x;
  bitsOfFloat()[0] += x < toward === x > 0 ? 1n : -1n;
  return floatBits[0];
}

export function mathUlp(x) {
  const size = Math.abs(x);
  if (!Number.isFinite(size)) return size;
  return size === Number.MAX_VALUE ? size - mathNextAfter(size, 0) : mathNextAfter(size, Infinity) - size;
}
