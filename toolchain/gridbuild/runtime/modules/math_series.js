// The math module's functions of many numbers.
import { mul } from "../builtins/operators.js";
import { toReal } from "../core/coerce.js";
import { ValueError } from "../core/errors.js";
import { forEach, toArray } from "../core/iteration.js";
import { squareError, sumError } from "../numbers/exact.js";
import { rangeError } from "./math.js";

const asReal = (x) => (typeof x === "number" ? x : toReal(x));

/** The length of a vector, rounded once as CPython's is; Math.hypot() is slower and can be a digit out. */
function norm(parts) {
  let sum = 0;
  let lost = 0;
  for (let i = 0; i < parts.length; i++) {
    const part = asReal(parts[i]);
    const square = part * part;
    const next = sum + square;
    lost += squareError(part) + sumError(sum, square, next);
    sum = next;
  }
  return sum > 1e-250 && sum < 1e250 ? rootOf(sum, lost) : Math.hypot(...parts.map(toReal));
}

/** The same for two numbers, and below for three, with no array. */
export function mathHypotOfTwo(x, y) {
  const sum = x * x + y * y;
  const lost = squareError(x) + (squareError(y) + sumError(x * x, y * y, sum));
  return sum > 1e-250 && sum < 1e250 ? rootOf(sum, lost) : Math.hypot(x, y);
}

export function mathHypotOfThree(x, y, z) {
  const flat = x * x + y * y;
  const sum = flat + z * z;
  let lost = squareError(x) + (squareError(y) + sumError(x * x, y * y, flat));
  lost += squareError(z) + sumError(flat, z * z, sum);
  return sum > 1e-250 && sum < 1e250 ? rootOf(sum, lost) : Math.hypot(x, y, z);
}

/** As good as the length for comparing with `limit`: its last digits are worked out only if they could decide. */
export function hypotBeside(limit, x, y, z = 0) {
  const root = Math.sqrt(x * x + y * y + z * z);
  return Math.abs(root - limit) > root * 1e-14 && root > 1e-120 ? root : mathHypotOfThree(x, y, z);
}

function rootOf(sum, lost) {
  const root = Math.sqrt(sum);
  const square = root * root;
  return root + (sum - square - squareError(root) + lost) / (2 * root);
}

export const mathHypot = (coordinates) => norm(coordinates);

export function mathDist(p, q) {
  const from = toArray(p);
  const to = toArray(q);
  if (from.length !== to.length) throw new ValueError("both points must have the same number of dimensions");
  if (from.length === 2) return mathHypotOfTwo(asReal(from[0]) - asReal(to[0]), asReal(from[1]) - asReal(to[1]));
  const gaps = [];
  for (let i = 0; i < from.length; i++) gaps.push(asReal(from[i]) - asReal(to[i]));
  return norm(gaps);
}

export function mathProd(iterable, start = 1) {
  let product = start;
  forEach(iterable, (item) => (product = mul(product, item)));
  return product;
}

/** Add to a list of floats that do not overlap, smallest first, whose exact sum is the total so far. */
function addExactly(partials, x) {
  let kept = 0;
  for (const partial of partials) {
    const sum = x + partial;
    if (!Number.isFinite(sum)) rangeError();
    const lost = Math.abs(x) < Math.abs(partial) ? x - (sum - partial) : partial - (sum - x);
    if (lost !== 0) partials[kept++] = lost;
    x = sum;
  }
  partials.length = kept;
  if (x !== 0) partials.push(x);
}

function roundedTotal(partials) {
  let total = partials.pop() ?? 0;
  let lost = 0;
  while (lost === 0 && partials.length > 0) {
    const part = partials.pop();
    const sum = total + part;
    lost = part - (sum - total);
    total = sum;
  }
  // What looked like a tie is not one if the smaller parts lean the same way.
  const leans = Math.sign(partials.at(-1)) === Math.sign(lost);
  return leans && total + 2 * lost - total === 2 * lost ? total + 2 * lost : total;
}

export function mathFsum(iterable) {
  const partials = [];
  const unbounded = new Set();
  forEach(iterable, (item) => {
    const x = toReal(item);
    if (Number.isFinite(x)) return addExactly(partials, x);
    unbounded.add(x);
    partials.length = 0;
  });
  if (unbounded.has(Infinity) && unbounded.has(-Infinity)) throw new ValueError("-inf + inf in fsum");
  return unbounded.size > 0 ? [...unbounded].reduce((a, b) => a + b) : roundedTotal(partials);
}
