// Ints past 2**53, for a result that is reduced at once. Each is a number while it is safe, else a bigint.
import { ValueError } from "../core/errors.js";
import { isInt } from "../core/values.js";
import { bitAnd, bitOr, bitXor, checkShift, intFloorDiv, intMod, narrow, shiftRight, zeroDivision } from "./operators.js";

const big = (x) => (typeof x === "bigint" ? x : BigInt(+x));
const shrink = (x) => (x < 9007199254740992n && x > -9007199254740992n ? Number(x) : x);
const bothSmall = (a, b) => typeof a !== "bigint" && typeof b !== "bigint";
const areCounts = (a, b) => bothSmall(a, b) && a >= 0 && b >= 0 && a + b < 2 ** 53;

export function wideAdd(a, b) {
  if (bothSmall(a, b) && Math.abs(+a + +b) < 2 ** 53) return +a + +b;
  return shrink(big(a) + big(b));
}

export function wideSub(a, b) {
  if (bothSmall(a, b) && Math.abs(a - b) < 2 ** 53) return a - b;
  return shrink(big(a) - big(b));
}

export function wideMul(a, b) {
  if (bothSmall(a, b) && Math.abs(a * b) < 2 ** 53) return a * b + 0;
  return shrink(big(a) * big(b));
}

export function widePow(a, b) {
  if (b < 0) throw new ValueError("a negative power of an int is not an int");
  return shrink(big(a) ** big(b));
}

export function wideShiftLeft(a, b) {
  checkShift(b);
  return bothSmall(a, b) && b < 31 ? wideMul(a, 1 << b) : shrink(big(a) << big(b));
}

export function wideShiftRight(a, b) {
  checkShift(b);
  return bothSmall(a, b) ? shiftRight(a, b) : shrink(big(a) >> big(b));
}

export const wideAnd = (a, b) => (bothSmall(a, b) && (a >= 0 || b >= 0) ? bitAnd(+a, +b) : shrink(big(a) & big(b)));
export const wideOr = (a, b) => (areCounts(a, b) ? bitOr(+a, +b) : shrink(big(a) | big(b)));
export const wideXor = (a, b) => (areCounts(a, b) ? bitXor(+a, +b) : shrink(big(a) ^ big(b)));

function bigMod(a, b) {
  if (b === 0n) zeroDivision();
  const rest = a % b;
  return rest !== 0n && rest < 0n !== b < 0n ? rest + b : rest;
}

export function wideMod(a, b) {
  return bothSmall(a, b) ? intMod(a, b) : shrink(bigMod(big(a), big(b)));
}

export function wideFloorDiv(a, b) {
  return bothSmall(a, b) ? intFloorDiv(a, b) : shrink((big(a) - bigMod(big(a), big(b))) / big(b));
}

/** A variable that a hash keeps wide from line to line, where it is read as an ordinary value. */
export const settled = (x) => (typeof x === "bigint" ? narrow(x) : x);
export const lowBits = (x) => (typeof x === "bigint" ? Number(BigInt.asIntN(32, x)) : x);
export const isWide = (x) => typeof x === "bigint" || isInt(x);

function inverse(a, modulus) {
  let [rest, next, factor, nextFactor] = [intMod(a, modulus), modulus, 1, 0];
  while (next !== 0) {
    const quotient = Math.floor(rest / next);
    [rest, next] = [next, rest % next];
    [factor, nextFactor] = [nextFactor, wideSub(factor, wideMul(quotient, nextFactor))];
  }
  if (rest !== 1) throw new ValueError("base is not invertible for the given modulus");
  return factor;
}

export function powMod(base, exponent, modulus) {
  if (modulus === 0) throw new ValueError("pow() 3rd argument cannot be 0");
  if (exponent < 0) base = inverse(base, Math.abs(modulus));
  let result = intMod(1, modulus);
  for (let left = Math.abs(exponent); left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) result = wideMod(wideMul(result, base), modulus);
    base = wideMod(wideMul(base, base), modulus);
  }
  return result;
}
