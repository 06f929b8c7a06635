// The Mersenne Twister, seeded and read as CPython does it.
import { PyTypeError, ValueError, intBitLength, narrow, plain, safe, binaryFraction, isWhole } from "gridbuild-runtime";

const SIZE = 624;

export class Twister {
  constructor() {
    this.words = new Int32Array(SIZE);
    this.used = SIZE;
    this.spare = null;
  }

  /** Start again from a list of 32-bit words. */
  start(key) {
    const words = this.words;
    const stirred = (i, factor) => Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), factor);
    words[0] = 19650218;
    for (let i = 1; i < SIZE; i++) words[i] = stirred(i, 1812433253) + i;
    let at = 1;
    const store = (word) => {
      words[at++] = word;
      if (at === SIZE) [words[0], at] = [word, 1];
    };
    for (let round = 0; round < Math.max(SIZE, key.length); round++) {
      const j = round % key.length;
      store((words[at] ^ stirred(at, 1664525)) + key[j] + j);
    }
    for (let round = 1; round < SIZE; round++) store((words[at] ^ stirred(at, 1566083941)) - at);
    words[0] = 0x80000000;
    this.used = SIZE;
    this.spare = null;
  }

  twist() {
    const words = this.words;
    for (let i = 0; i < SIZE; i++) {
      const joined = (words[i] & 0x80000000) | (words[i === SIZE - 1 ? 0 : i + 1] & 0x7fffffff);
      words[i] = words[i < SIZE - 397 ? i + 397 : i + 397 - SIZE] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
    }
    this.used = 0;
  }

  /** The next 32 bits, as a signed number. */
  word() {
    if (this.used >= SIZE) this.twist();
    let word = this.words[this.used++];
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  }

  random() {
    return ((this.word() >>> 5) * 67108864 + (this.word() >>> 6)) / 9007199254740992;
  }

  bits(count) {
    return count > 32 ? (this.word() >>> 0) + this.bits(count - 32) * 4294967296 : this.word() >>> (32 - count);
  }

  /** The same bits as a bigint, for a program with `big_ints`. */
  longBits(count) {
    let drawn = 0n;
    for (let done = 0; done < count; done += 32) drawn |= BigInt(this.bits(Math.min(count - done, 32))) << BigInt(done);
    return drawn;
  }

  below(limit) {
    if (import.meta.bigInts && limit.$big) {
      for (;;) {
        const drawn = this.longBits(intBitLength(limit));
        if (drawn < limit.$big) return narrow(drawn);
      }
    }
    const count = (limit | 0) === limit ? 32 - Math.clz32(limit) : intBitLength(limit);
    let drawn = this.bits(count);
    while (drawn >= limit) drawn = this.bits(count);
    return drawn;
  }
}

export const new_like = (instance) => new instance.constructor();

export function random_bits(twister, count) {
  if (count < 0) throw new ValueError("number of bits must be non-negative");
  if (import.meta.bigInts && count > 53) return narrow(twister.longBits(count));
  return count > 0 ? safe(twister.bits(+count)) : 0;
}

export function state_of(twister) {
  return [...new Uint32Array(twister.words), twister.used];
}

export function restore(twister, state) {
  const used = state[SIZE];
  if (state.length !== SIZE + 1 || !(used >= 0 && used <= SIZE)) throw new ValueError("invalid state");
  twister.words.set(state.slice(0, SIZE));
  twister.used = used;
}

function wordsOf(number) {
  const words = [];
  for (let rest = number < 0n ? -number : number; rest > 0n || words.length === 0; rest >>= 32n) {
    words.push(Number(rest & 0xffffffffn));
  }
  return words;
}

/** A key from the system; or, under a driver, from its seed plus `offset`. */
function unchosenKey(offset, given = globalThis.__gridbuild__?.seed) {
  return given == null ? crypto.getRandomValues(new Uint32Array(8)) : wordsOf(BigInt(given) + BigInt(offset));
}

export function shared_twister() {
  const twister = new Twister();
  twister.start(unchosenKey(0, globalThis.__gridbuild__?.sharedSeed));
  return twister;
}

/** CPython's hash of a float, as an unsigned 64-bit number. */
function floatHash(x) {
  if (!Number.isFinite(x)) return BigInt.asUintN(64, x < 0 ? -314159n : 314159n);
  const [top, bottom] = binaryFraction(Math.abs(x));
  // Modulo 2**61 - 1, dividing by a power of two is a rotation.
  const size = (top << BigInt(61 - ((bottom.toString(2).length - 1) % 61))) % (2n ** 61n - 1n);
  return BigInt.asUintN(64, x >= 0 ? size : size === 1n ? -2n : -size);
}

/** The first 64 bits after the point of a root: SHA-512 takes its constants from those of the primes. */
function rootBits(prime, degree) {
  let root = 0n;
  for (let bit = 1n << 68n; bit > 0n; bit >>= 1n) {
    if ((root | bit) ** degree <= BigInt(prime) << (64n * degree)) root |= bit;
  }
  return BigInt.asUintN(64, root);
}

let shaConstants;

function makeShaConstants() {
  const primes = [];
  for (let n = 2; primes.length < 80; n++) {
    if (primes.every((prime) => n % prime !== 0)) primes.push(n);
  }
  return [primes.slice(0, 8).map((prime) => rootBits(prime, 2n)), primes.map((prime) => rootBits(prime, 3n))];
}

/** The digest as one number. The browser's own SHA-512 is asynchronous, and a seed cannot wait. */
function sha512(bytes) {
  const [initial, rounds] = (shaConstants ??= makeShaConstants());
  const low = (x) => BigInt.asUintN(64, x);
  const turn = (x, by) => (x >> by) | (x << (64n - by));
  const padded = new Uint8Array(Math.ceil((bytes.length + 17) / 128) * 128);
  const view = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  view.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));
  let state = initial;
  for (let block = 0; block < padded.length; block += 128) {
    const schedule = Array.from({ length: 16 }, (_, i) => view.getBigUint64(block + 8 * i));
    let working = state;
    for (const [i, constant] of rounds.entries()) {
      const [x, y] = [schedule[i + 1], schedule[i + 14]];
      const spread = (turn(x, 1n) ^ turn(x, 8n) ^ (x >> 7n)) + (turn(y, 19n) ^ turn(y, 61n) ^ (y >> 6n));
      schedule.push(low(schedule[i] + schedule[i + 9] + spread));
      const [a, b, c, d, e, f, g, h] = working;
      const first = h + (turn(e, 14n) ^ turn(e, 18n) ^ turn(e, 41n)) + ((e & f) ^ (~e & g)) + constant + schedule[i];
      const second = (turn(a, 28n) ^ turn(a, 34n) ^ turn(a, 39n)) + ((a & b) ^ (a & c) ^ (b & c));
      working = [low(first + second), a, b, c, low(d + first), e, f, g];
    }
    state = state.map((word, i) => low(word + working[i]));
  }
  return state.reduce((digest, word) => (digest << 64n) | word);
}

let unchosenCount = 0;

function keyOf(value) {
  if (value === null) return unchosenKey(unchosenCount++);
  if (import.meta.bigInts && value.$big) return wordsOf(value.$big);
  if (typeof value === "number") return wordsOf(isWhole(value) ? BigInt(value) : floatHash(value));
  const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value.$isBinary && value.$view();
  if (!bytes) throw new PyTypeError("a seed must be None, an int, a float, a str or bytes");
  return wordsOf((bytes.reduce((number, byte) => (number << 8n) | BigInt(byte), 0n) << 512n) | sha512(bytes));
}

export function reseed(twister, value) {
  twister.start(keyOf(plain(value)));
}
