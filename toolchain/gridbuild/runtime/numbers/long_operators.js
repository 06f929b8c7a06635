// Python's operators on ints of any size, for a program with `big_ints`. Each is quick while the ints are small.
import { OverflowError, ValueError } from "../core/errors.js";
import { plain } from "../core/values.js";
import { boxed, numberOf } from "./boxes.js";
import { toBig } from "./long.js";
import { bitAnd, bitOr, bitXor, divide, floatPow, intFloorDiv, intMod, narrow, zeroDivision } from "./operators.js";
import { wideAdd, wideAnd, wideFloorDiv, wideMod, wideMul, wideOr, widePow } from "./wide.js";
import { wideShiftLeft, wideShiftRight, wideSub, wideXor } from "./wide.js";

const areNumbers = (a, b) => typeof a === "number" && typeof b === "number";
const opened = (x) => x.$big ?? plain(x);
const widely = (operate, a, b) => narrow(operate(opened(a), opened(b)));

export const longAdd = (a, b) => (areNumbers(a, b) && Math.abs(a + b) < 2 ** 53 ? a + b : widely(wideAdd, a, b));
export const longSub = (a, b) => (areNumbers(a, b) && Math.abs(a - b) < 2 ** 53 ? a - b : widely(wideSub, a, b));
export const longMul = (a, b) => (areNumbers(a, b) && Math.abs(a * b) < 2 ** 53 ? a * b + 0 : widely(wideMul, a, b));
export const longFloorDiv = (a, b) => (areNumbers(a, b) ? intFloorDiv(a, b) : widely(wideFloorDiv, a, b));
export const longMod = (a, b) => (areNumbers(a, b) ? intMod(a, b) : widely(wideMod, a, b));
export const longShiftLeft = (a, b) => widely(wideShiftLeft, a, b);
export const longShiftRight = (a, b) => widely(wideShiftRight, a, b);

// Two bools give a bool, which the operators on small ints see to.
const isShort = (x) => x.$big === undefined && Math.abs(x) < 2 ** 52;

export const longAnd = (a, b) => (isShort(a) && isShort(b) ? bitAnd(a, b) : widely(wideAnd, a, b));
export const longOr = (a, b) => (isShort(a) && isShort(b) ? bitOr(a, b) : widely(wideOr, a, b));
export const longXor = (a, b) => (isShort(a) && isShort(b) ? bitXor(a, b) : widely(wideXor, a, b));

export function longPow(a, b) {
  if (opened(b) < 0) return boxed(floatPow(numberOf(a), numberOf(b)));
  return b === 2 ? longMul(a, a) : widely(widePow, a, b);
}

const bitLength = (size) => (size === 0n ? 0 : size.toString(2).length);
const sizeOf = (x) => (x < 0n ? -x : x);

export const longBitLength = (x) => bitLength(sizeOf(toBig(x)));

/** The quotient, rounded once. */
export function longDivide(a, b) {
  if (a.$big === undefined && b.$big === undefined) return divide(a, b);
  let [top, bottom] = [toBig(a), toBig(b)];
  if (bottom === 0n) zeroDivision();
  const sign = top < 0n !== bottom < 0n ? -1 : 1;
  [top, bottom] = [sizeOf(top), sizeOf(bottom)];
  // Two bits more than a float keeps, the last of which says whether anything was left over.
  const shift = Math.max(bitLength(top) - bitLength(bottom), -1021) - 55;
  if (shift < 0) top <<= BigInt(-shift);
  else bottom <<= BigInt(shift);
  let quotient = (top / bottom) | (top % bottom === 0n ? 0n : 1n);
  const spare = BigInt(Math.max(bitLength(quotient), 55) - 53);
  const half = 1n << (spare - 1n);
  if (quotient & half && quotient & (3n * half - 1n)) quotient += half;
  const exponent = shift + Number(spare);
  const result = Number(quotient >> spare) * 2 ** (exponent >> 1) * 2 ** (exponent - (exponent >> 1));
  if (!Number.isFinite(result)) throw new OverflowError("integer division result too large for a float");
  return sign * result;
}

/** round(x, places) of an int. */
export function longRound(x, places) {
  if (places == null || places >= 0) return narrow(toBig(x));
  const unit = 10n ** BigInt(-places);
  const rest = ((toBig(x) % unit) + unit) % unit;
  const below = toBig(x) - rest;
  const goesUp = 2n * rest > unit || (2n * rest === unit && (below / unit) % 2n !== 0n);
  return narrow(goesUp ? below + unit : below);
}

function inverse(a, modulus) {
  let [rest, next, factor, nextFactor] = [a, modulus, 1n, 0n];
  while (next !== 0n) [rest, next, factor, nextFactor] = [next, rest % next, nextFactor, factor - (rest / next) * nextFactor];
  if (rest !== 1n) throw new ValueError("base is not invertible for the given modulus");
  return factor;
}

export function longPowMod(base, exponent, modulus) {
  const size = sizeOf(toBig(modulus));
  if (size === 0n) throw new ValueError("pow() 3rd argument cannot be 0");
  let square = ((toBig(base) % size) + size) % size;
  if (toBig(exponent) < 0n) square = inverse(square, size);
  let result = 1n;
  for (let left = sizeOf(toBig(exponent)); left > 0n; left >>= 1n, square = (square * square) % size) {
    if (left & 1n) result = (result * square) % size;
  }
  return longMod(narrow(result), modulus);
}
