// Python's operators on numbers. Adding 0 turns -0, which no int is, into 0.
import { OverflowError, ValueError, ZeroDivisionError } from "../core/errors.js";
import { boxed } from "./boxes.js";
import { productError } from "./exact.js";
import { Long } from "./long.js";

export function overflow() {
  throw new OverflowError("int past 2**53: set big_ints = true in game.toml");
}

export function zeroDivision() {
  throw new ZeroDivisionError("division by zero");
}

export function safe(x) {
  return x < 9007199254740992 && x > -9007199254740992 ? x : overflow();
}

/** A number or a bigint that is known to be exact, as an int. */
export function narrow(x) {
  if (typeof x !== "bigint") return +x;
  if (x <= 9007199254740992n && x >= -9007199254740992n) return Number(x);
  return import.meta.bigInts ? new Long(x) : overflow();
}

export function divide(a, b) {
  return +b === 0 ? zeroDivision() : a / b;
}

export function intFloorDiv(a, b) {
  // Up to 2**53 a quotient is never rounded as far as the next whole number.
  return +b === 0 ? zeroDivision() : Math.floor(a / b) + 0;
}

export function intMod(a, b) {
  // A remainder of -0 would make the engine give up integer arithmetic here.
  return a >= 0 && b > 0 ? a % b : signedMod(+a, +b);
}

function signedMod(a, b) {
  if (b > 0) return b - 1 - ((-1 - a) % b);
  if (b === 0) zeroDivision();
  const rest = a % b;
  return rest > 0 ? rest + b : rest + 0;
}

export function floatMod(a, b) {
  // An angle or a position that wraps round is mostly in range or near it, and `%` on floats is slow.
  if (a > 0 && a < b) return +a;
  if (a > b && a < 2 * b) return a - b;
  if (a < 0 && -a < b) return +a + +b;
  // For a whole `b` each step of this is exact, unless the quotient has been rounded up.
  const quick = (b | 0) === b && a < 1e15 ? a - Math.floor(a / b) * b : -1;
  if (quick >= 0 && a >= 0 && b > 0) return quick;
  if (+b === 0) zeroDivision();
  const rest = a % b;
  if (rest === 0) return b < 0 ? -0 : 0;
  return rest < 0 !== b < 0 ? rest + +b : rest;
}

export function floatFloorDiv(a, b) {
  const quotient = a / b;
  const floor = Math.floor(quotient);
  // Only a quotient that came out whole, or nearly too large to have a fraction, can have been rounded across.
  return floor !== quotient && Math.abs(quotient) < 1e15 ? floor : exactFloorDiv(+a, +b);
}

function exactFloorDiv(a, b) {
  if (b === 0) zeroDivision();
  const rest = a % b;
  let quotient = (a - rest) / b;
  if (rest !== 0 && rest < 0 !== b < 0) quotient -= 1;
  if (quotient === 0) return 0 * (a / b);
  const floor = Math.floor(quotient);
  return quotient - floor > 0.5 ? floor + 1 : floor;
}

export function intPow(a, b) {
  if (b < 0) return boxed(floatPow(a, b));
  // Engines do not promise an exact `**`, so multiply.
  let result = 1;
  for (let base = +a, left = +b; left > 0; left = Math.floor(left / 2), base *= base) {
    if (left % 2 === 1) result *= base;
  }
  return Math.abs(result) <= 2 ** 53 ? result + 0 : overflow();
}

export function floatPow(a, b) {
  const result = b === 2 ? a * a : (b | 0) === b ? wholePow(+a, b) : b === 0.5 && a > 0 ? Math.sqrt(a) : a ** b;
  return Number.isFinite(result) ? result : unusualPow(+a, +b, result);
}

/** Engines are often a digit out, which shows in 10 ** -4. So each product keeps what rounding takes from it. */
function wholePow(a, b) {
  let result = b === 0 ? 1 : a;
  let lost = 0;
  const times = Math.abs(b);
  for (let bit = 30 - Math.clz32(times); bit >= 0; bit--) {
    const square = result * result;
    lost = productError(result, result, square) + 2 * result * lost;
    result = square;
    if ((times >> bit) & 1) {
      result = square * a;
      lost = productError(square, a, result) + lost * a;
    }
  }
  if (times > 4096 || !(Math.abs(result) > 1e-280 && Math.abs(result) < 1e280)) return a ** b;
  if (b >= 0) return result + lost;
  const inverse = 1 / result;
  const product = inverse * result;
  return inverse + inverse * (1 - product - productError(inverse, result, product) - inverse * lost);
}

function unusualPow(a, b, result) {
  if (a === 1 || (a === -1 && Math.abs(b) === Infinity)) return 1;
  if (!Number.isFinite(a) || !Number.isFinite(b)) return result;
  if (a === 0) throw new ZeroDivisionError("zero to a negative power");
  if (result !== result) throw new ValueError("a negative number to a fractional power is complex");
  throw new OverflowError("result too large");
}

export function checkShift(count) {
  if (count < 0) throw new ValueError("negative shift count");
}

const powerOfTwo = (n) => (n < 31 ? 1 << n : n < 61 ? (1 << (n - 30)) * 2 ** 30 : 2 ** 64);

export function shiftLeft(a, b) {
  checkShift(b);
  const result = a * powerOfTwo(+b);
  return Math.abs(result) <= 2 ** 53 ? result : overflow();
}

export function shiftRight(a, b) {
  if ((a | 0) === a && b >= 0 && b < 32) return a >> b;
  checkShift(b);
  return Math.floor(a / powerOfTwo(+b));
}

// Past 32 bits, an int is worked on as two halves.
const high = (x) => Math.floor(x / 4294967296);

function joinHalves(a, b, upper, lower) {
  if (typeof a === "boolean" && typeof b === "boolean") return lower === 1;
  const result = upper * 4294967296 + (lower >>> 0);
  return Math.abs(result) <= 2 ** 53 && (result | 0) === lower ? result : overflow();
}

export function bitAnd(a, b) {
  return (a | 0) === a && (b | 0) === b ? a & b : joinHalves(a, b, high(a) & high(b), a & b);
}

export function bitOr(a, b) {
  return (a | 0) === a && (b | 0) === b ? a | b : joinHalves(a, b, high(a) | high(b), a | b);
}

export function bitXor(a, b) {
  return (a | 0) === a && (b | 0) === b ? a ^ b : joinHalves(a, b, high(a) ^ high(b), a ^ b);
}

export function square(x) {
  const result = x * x;
  return result !== Infinity ? result : floatPow(x, 2);
}

export const isExact = (x) => x < 9007199254740992 && x > -9007199254740992;
