// The math module's functions of ints.
import { toIndex } from "../core/coerce.js";
import { ValueError } from "../core/errors.js";
import { narrow, safe } from "../numbers/operators.js";

function notNegative(n) {
  if (n < 0) throw new ValueError("the argument must not be negative");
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

export const mathGcd = (integers) => sizesOf(integers).reduce(gcd, 0);

export function mathLcm(integers) {
  const sizes = sizesOf(integers);
  return sizes.includes(0) ? 0 : sizes.reduce((a, b) => safe((a / gcd(a, b)) * b), 1);
}

export function mathIsqrt(n) {
  const root = Math.floor(Math.sqrt(notNegative(n)));
  return root * root > n ? root - 1 : root;
}

export function mathPerm(n, k) {
  const count = notNegative(k ?? n);
  if (count > notNegative(n)) return 0;
  let result = 1;
  for (let i = 0; i < count; i++) result = safe(result * (n - i));
  return result;
}

export const mathFactorial = (n) => mathPerm(n, n);

export function mathComb(n, k) {
  if (notNegative(k) > notNegative(n)) return 0;
  let result = 1;
  for (let i = 0; i < Math.min(k, n - k); i++) result = narrow((BigInt(result) * BigInt(n - i)) / BigInt(i + 1));
  return result;
}
