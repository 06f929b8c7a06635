// CPython's 64-bit hash, for the values whose hash is the same in every run: numbers, None, and tuples, frozensets
// and records of those. It decides the order of a set. `hash` in core/hashing.js is quicker, and finds the items.
import { hash } from "../core/hashing.js";
import { Tuple, plain } from "../core/values.js";

/** The low and the high half of the hash that `cpythonHash` last worked out. */
export const halves = /* @__PURE__ */ new Int32Array(2);

const MODULUS = 0x1fffffffffffffffn;

function give(low, high) {
  halves[0] = low;
  halves[1] = high;
  return true;
}

const giveBig = (code) => give(Number(code & 0xffffffffn), Number((code >> 32n) & 0xffffffffn));

/** A number's hash is its value modulo 2**61 - 1, where halving is a rotation. */
function hashNumber(x) {
  if (Number.isSafeInteger(x)) return x === -1 ? give(-2, -1) : give(x, Math.floor(x / 2 ** 32));
  if (x === Infinity || x === -Infinity) return hashNumber(Math.sign(x) * 314159);
  if (x !== x) return false;
  let halvings = 0;
  for (; typeof x === "number" && !Number.isInteger(x); x *= 2) halvings++;
  const code = (BigInt(x) << BigInt(61 - (halvings % 61))) % MODULUS;
  return giveBig(code === -1n ? -2n : code);
}

/** The high half of a 64-bit product. The float product is out by far less than 2**32, so rounding mends it. */
function productHigh(low, high, factorLow, factorHigh) {
  const carried = (((low >>> 0) * factorLow - (Math.imul(low, factorLow) >>> 0)) / 2 ** 32 + 0.5) | 0;
  return (carried + Math.imul(low, factorHigh) + Math.imul(high, factorLow)) | 0;
}

/** 1 if a sum of low halves has wrapped round, given one of them. */
const carry = (low, sum) => (sum >>> 0 < low >>> 0) | 0;

/** A round of xxHash for each item. */
function hashTuple(items) {
  let low = 0x165667c5;
  let high = 0x27d4eb2f;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    const isOwnHash = typeof item === "number" && (item | 0) === item && item !== -1;
    if (!isOwnHash && !cpythonHash(item)) return false;
    const itemLow = isOwnHash ? item | 0 : halves[0];
    const sum = (low + Math.imul(itemLow, 0x27d4eb4f)) | 0;
    const product = productHigh(itemLow, isOwnHash ? itemLow >> 31 : halves[1], 0x27d4eb4f, 0xc2b2ae3d);
    const upper = (high + product + carry(low, sum)) | 0;
    const turnedLow = (sum << 31) | (upper >>> 1);
    const turnedHigh = (upper << 31) | (sum >>> 1);
    low = Math.imul(turnedLow, 0x85ebca87);
    high = productHigh(turnedLow, turnedHigh, 0x85ebca87, 0x9e3779b1);
  }
  const sum = (low + (items.length ^ 0x165667c5 ^ 3527539)) | 0;
  return give(sum, high + 0x27d4eb2f + carry(low, sum));
}

function hashFrozenSet(set) {
  let code = BigInt(set.size + 1) * 1927868237n;
  for (const item of set) {
    if (!cpythonHash(item)) return false;
    const part = (BigInt(halves[1]) << 32n) | BigInt(halves[0] >>> 0);
    code ^= (part ^ 89869747n ^ (part << 16n)) * 3644798167n;
  }
  code = BigInt.asUintN(64, code);
  return giveBig((code ^ (code >> 11n) ^ (code >> 25n)) * 69069n + 907133923n);
}

// What the `__hash__` that is being asked has passed to hash().
let hashed = null;

/** hash() as a game's own `__hash__` calls it. */
export function tracedHash(x) {
  const code = hash(x);
  hashed?.push(x);
  return code;
}

/** A dataclass hands over its fields. A written `__hash__` returns hash() of something, or does sums on ints. */
function hashInstance(x) {
  const outer = hashed;
  const seen = (hashed = []);
  const result = x.__hash__(true);
  hashed = outer;
  if (Array.isArray(result)) return hashTuple(result);
  if (seen.length > 0 && hash(seen.at(-1)) === result) return cpythonHash(seen.at(-1));
  return seen.every((each) => each === hash(each) && each !== -1) && cpythonHash(result);
}

/** Puts the hash in `halves`. False if it differs from run to run, as a string's does. */
export function cpythonHash(value) {
  if (typeof value === "number") return hashNumber(value);
  if (value?.constructor === Tuple) return hashTuple(value);
  const x = value?.$big ?? plain(value);
  if (typeof x === "number" || typeof x === "bigint") return hashNumber(x);
  if (x === null) return give(0xfca86420, 0);
  if (x instanceof Set) return hashFrozenSet(x);
  return x.__hash__ ? hashInstance(x) : Array.isArray(x) && hashTuple(x);
}
