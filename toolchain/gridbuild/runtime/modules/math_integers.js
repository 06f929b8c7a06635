// The math module's functions of ints.
import { toIndex } from "../core/coerce.js";
import { ValueError } from "../core/errors.js";
import { toBig } from "../numbers/long.js";
import { narrow, safe } from "../numbers/operators.js";
import { bigGcd, bigIsqrt, bigLcm, fallingProduct } from "./math_longs.js";

function notNegative(n) {
  if ((n.$big ?? n) < 0) throw new ValueError("the argument must not be negative");
  return n;
}

function gcd(a, b) {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

const sizesOf = (integers) => integers.map((n) => Math.abs(toIndex(n)));

const bigsOf = (integers) => integers.map((n) => toBig(toIndex(n)));

export function mathGcd(integers) {
  const isLong = import.meta.bigInts && integers.some((n) => n?.$big);
  return isLong ? narrow(bigsOf(integers).reduce(bigGcd, 0n)) : sizesOf(integers).reduce(gcd, 0);
}

export function mathLcm(integers) {
  if (import.meta.bigInts) return narrow(bigsOf(integers).reduce(bigLcm, 1n));
  const sizes = sizesOf(integers);
  return sizes.includes(0) ? 0 : sizes.reduce((a, b) => safe((a / gcd(a, b)) * b), 1);
}

export function mathIsqrt(n) {
  if (import.meta.bigInts && n.$big) return narrow(bigIsqrt(notNegative(n).$big));
  const root = Math.floor(Math.sqrt(notNegative(n)));
  return root * root > n ? root - 1 : root;
}

export function mathPerm(n, k) {
  const count = notNegative(k ?? n);
  if (import.meta.bigInts) {
    return toBig(count) > toBig(notNegative(n)) ? 0 : narrow(fallingProduct(toBig(n), toBig(count)));
  }
  if (count > notNegative(n)) return 0;
  let result = 1;
  for (let i = 0; i < count; i++) result = safe(result * (n - i));
  return result;
}

export const mathFactorial = (n) => mathPerm(n, n);

export function mathComb(n, k) {
  if (import.meta.bigInts) {
    const [all, chosen] = [toBig(notNegative(n)), toBig(notNegative(k))];
    const count = 2n * chosen > all ? all - chosen : chosen;
    return count < 0n ? 0 : narrow(fallingProduct(all, count) / fallingProduct(count, count));
  }
  if (notNegative(k) > notNegative(n)) return 0;
  let result = 1;
  for (let i = 0; i < Math.min(k, n - k); i++) result = narrow((BigInt(result) * BigInt(n - i)) / BigInt(i + 1));
  return result;
}
