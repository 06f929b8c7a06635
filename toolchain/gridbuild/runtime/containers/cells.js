// Dicts and sets whose keys are all cells of one class: tuples of two or three small ints, or frozen dataclasses of
// them that have a `$cell` method. Such a container keeps each key packed into one int, as a hand-written one would,
// and makes it again for whoever asks for it.
//
// It gets a prototype whose methods pack and unpack, so that to all other code it is the same Map or Set. Given any
// other key, it goes back to the ordinary way. Compiled code turns this on where it cannot tell two equal tuples apart.

import { same } from "../core/compare.js";
import { claimKey, findKey, hash, holdsKey, indexes } from "../core/hashing.js";
import { KeyIndex } from "../core/key_index.js";
import { Tuple, plain, tuple2, tuple3 } from "../core/values.js";
import { dictPop, dictSet } from "./dict.js";
import { setAdd, setDiscard, setRemove } from "./set.js";

const TRIPLE = 1 << 28;

// An int survives these shifts only if it is a number, and fits in 14 bits or in 9.
const isPair = (x, y) => !(import.meta.bigInts && (x.$big || y.$big)) && (x << 18) >> 18 === x && (y << 18) >> 18 === y;
const isTriple = (x, y, z) =>
  !(import.meta.bigInts && (x.$big || y.$big || z.$big)) &&
  (x << 23) >> 23 === x &&
  (y << 23) >> 23 === y &&
  (z << 23) >> 23 === z;
const packPair = (x, y) => ((x & 16383) << 14) | (y & 16383);
const packTriple = (x, y, z) => TRIPLE | ((x & 511) << 18) | ((y & 511) << 9) | (z & 511);

/** The int for two or three values, or -1. */
export function packed(x, y, z) {
  if (typeof x !== "number" || typeof y !== "number") return -1;
  if (z === undefined) return isPair(x, y) ? packPair(x, y) : -1;
  return typeof z === "number" && isTriple(x, y, z) ? packTriple(x, y, z) : -1;
}

/** The int for a tuple's items, or -1. */
const pack = (key) =>
  key.length === 2 ? packed(key[0], key[1]) : key.length === 3 ? packed(key[0], key[1], key[2]) : -1;

const isPlainTuple = (key) => key instanceof Tuple && key.__hash__ === undefined;
const codeOf = (key) => (isPlainTuple(key) ? pack(key) : key?.$cell ? key.$cell(packed) : -1);

/** The index of a container that packs. It needs no table, and answers as a KeyIndex does. */
class Cells {
  constructor(container, kind) {
    this.container = container;
    this.kind = kind;
    // Tuples of any class are equal to each other, but a dataclass only to its own.
    this.dataclass = kind.prototype.$cell ? kind : undefined;
  }

  codeOf(key) {
    return this.dataclass === (key?.$cell && key.constructor) ? codeOf(key) : -1;
  }

  unpack(code) {
    const kind = this.kind;
    if (code < TRIPLE) {
      const x = (code << 4) >> 18;
      const y = (code << 18) >> 18;
      return kind === Tuple ? tuple2(x, y) : new kind(x, y);
    }
    const x = (code << 5) >> 23;
    const y = (code << 14) >> 23;
    const z = (code << 23) >> 23;
    return kind === Tuple ? tuple3(x, y, z) : new kind(x, y, z);
  }

  /** Whether the key would come back as it is. */
  takes(key) {
    if (key?.constructor !== this.kind || codeOf(key) < 0) return false;
    return !Object.is(key[0], -0) && !Object.is(key[1], -0) && (key.length !== 3 || !Object.is(key[2], -0));
  }

  find(key) {
    const container = this.container;
    if (this.takes(key)) return container.$holds(codeOf(key)) ? key : undefined;
    const items = isPlainTuple(key) ? key : key.$cell?.(Array.of);
    if (items?.every((item) => !item?.__eq__)) {
      const code = this.dataclass === (key.$cell && key.constructor) ? pack(items.map(plain)) : -1;
      return container.$holds(code) ? this.unpack(code) : undefined;
    }
    // An object can be equal to anything.
    const code = hash(key);
    return [...container.$keys()].find((cell) => hash(cell) === code && same(cell, key));
  }

  claim(key) {
    return this.takes(key) ? key : (this.find(key) ?? claimKey(unpacked(this.container), key));
  }

  remove() {}
}

/** Gives what `convert` makes of each item of a native iterator. */
class Converted {
  constructor(iterator, convert, container) {
    this.iterator = iterator;
    this.convert = convert;
    this.container = container;
  }

  next() {
    const step = this.iterator.next();
    if (!step.done) step.value = this.convert(step.value, this.container);
    return step;
  }

  [Symbol.iterator]() {
    return this;
  }
}

// A key is a tuple already if its container has stopped packing on the way.
export const asKey = (code, container) =>
  typeof code === "number" && container.$isPacked ? container.$index.unpack(code) : code;

function asEntry(entry, container) {
  entry[0] = asKey(entry[0], container);
  return entry;
}

const SHARED = {
  $isPacked: true,
  has(key) {
    return this.$holds(this.$index.codeOf(key));
  },
  clear() {
    ordinary(this).clear();
  },
};

const OF_DICTS = {
  get(key) {
    return this.$get(this.$index.codeOf(key));
  },
  set(key, value) {
    return this.$index.takes(key) ? this.$put(codeOf(key), value) : unpacked(this).set(key, value);
  },
  delete(key) {
    return this.$drop(this.$index.codeOf(key));
  },
  $keys() {
    return new Converted(Map.prototype.keys.call(this), asKey, this);
  },
  entries() {
    return new Converted(Map.prototype.entries.call(this), asEntry, this);
  },
  forEach(visit) {
    for (const [key, value] of this) visit(value, key);
  },
};

const OF_SETS = {
  $add(item) {
    return this.$index.takes(item) ? this.$put(codeOf(item)) : Set.prototype.add.call(unpacked(this), item);
  },
  $delete(item) {
    return this.$drop(this.$index.codeOf(item));
  },
  $keys() {
    return new Converted(Set.prototype.values.call(this), asKey, this);
  },
  forEach(visit) {
    for (const item of this) visit(item, item);
  },
};

function packingPrototype(base) {
  // The native methods, which take packed keys. V8 inlines them only where they are called as methods.
  const { get: $get, has: $holds, set, add, delete: $drop } = (base instanceof Map ? Map : Set).prototype;
  const natives = { $get, $holds, $put: set ?? add, $drop };
  const made = Object.assign(Object.create(base), natives, SHARED, base instanceof Map ? OF_DICTS : OF_SETS);
  const { $keys, $add, $delete } = made;
  if (base instanceof Map) return Object.assign(made, { keys: $keys, [Symbol.iterator]: made.entries });
  // A set that keeps CPython's order calls these by their `$` names.
  if (import.meta.setOrder) return Object.assign(made, { $values: $keys });
  return Object.assign(made, { add: $add, delete: $delete, keys: $keys, values: $keys, [Symbol.iterator]: $keys });
}

function ordinary(container) {
  container.$index = null;
  return Object.setPrototypeOf(container, container.constructor.prototype);
}

function unpacked(container) {
  const isDict = container instanceof Map;
  const items = [...(isDict ? container : container.$keys())];
  (isDict ? Map : Set).prototype.clear.call(ordinary(container));
  container.$index = new KeyIndex();
  for (const item of items) {
    if (isDict) dictSet(container, item[0], item[1]);
    else Set.prototype.add.call(container, claimKey(container, item));
  }
  return container;
}

// A subclass of a named tuple may have more to it than its items, and these containers use their Map in other ways.
const isRebuilt = (kind) =>
  kind === Tuple || kind.prototype.$cell || (kind.$fields && !Object.getPrototypeOf(kind).$fields);
const canPack = ({ constructor: kind, size, $fields }) =>
  !size && !$fields && !kind.$mixes && kind.$name !== "OrderedDict";

export function packCells() {
  indexes.make = (container, key) => {
    if (codeOf(key) < 0 || !isRebuilt(key.constructor) || !canPack(container)) return new KeyIndex();
    const kind = container.constructor;
    if (!Object.hasOwn(kind, "$packing")) kind.$packing = packingPrototype(kind.prototype);
    // Where a set's `pop` last stopped would give packed keys.
    if (container.$cursor) container.$cursor = null;
    return new Cells(Object.setPrototypeOf(container, kind.$packing), key.constructor);
  };
}

// What compiled code calls for a key that is typed as two or three ints. Each is short, so that engines inline it.
//
// The first two give the `cell` that the others take: a packed int if the container has such keys, and else the key.
// That is undefined where it is a tuple written in place.

export function pairIn(container, x, y, key) {
  const fits = container.$index?.kind === (key ? key.constructor : Tuple) && isPair(x, y);
  return fits ? packPair(x, y) : (key ?? tuple2(x, y));
}

export function tripleIn(container, x, y, z, key) {
  const fits = container.$index?.kind === (key ? key.constructor : Tuple) && isTriple(x, y, z);
  return fits ? packTriple(x, y, z) : (key ?? tuple3(x, y, z));
}

/** The value, or undefined. V8 looks a key up in line only if it can see that it is an int, hence `| 0`. */
export const cellValue = (dict, cell) =>
  typeof cell === "number" ? dict.$get(cell | 0) : dict.get(findKey(dict, cell));

export const dictHasCell = (dict, cell) => (typeof cell === "number" ? dict.$holds(cell | 0) : holdsKey(dict, cell));

export const setHasCell = (items, cell) => (typeof cell === "number" ? items.$holds(cell | 0) : holdsKey(items, cell));

// For loops, which hand what these give to `asKey`.
export const dictCells = (dict) => (dict.$isPacked ? Map.prototype.keys.call(dict) : dict.keys());
export const dictCellItems = (dict) => (dict.$isPacked ? Map.prototype.entries.call(dict) : dict.entries());
export const setCells = (items) =>
  !import.meta.setOrder && items.$isPacked ? Set.prototype.values.call(items) : items.keys();

export function dictSetCell(dict, value, cell) {
  if (typeof cell === "number") dict.$put(cell, value);
  else dictSet(dict, cell, value);
  return null;
}

export function dictPopCell(dict, fallback, cell) {
  const value = typeof cell === "number" ? dict.$get(cell | 0) : undefined;
  if (value === undefined) return dictPop(dict, asKey(cell, dict), fallback);
  dict.$drop(cell);
  dict.$stack = null;
  return value;
}

export function setAddCell(items, cell) {
  if (typeof cell === "number" && !(import.meta.setOrder && items.$table)) items.$put(cell);
  else setAdd(items, asKey(cell, items));
  return null;
}

const isTakenOut = (items, cell) => !import.meta.setOrder && typeof cell === "number" && items.$drop(cell);

export const setRemoveCell = (items, cell) => (isTakenOut(items, cell) ? null : setRemove(items, asKey(cell, items)));

export function setDiscardCell(items, cell) {
  if (typeof cell === "number" && !items.$holds(cell | 0)) return null;
  return isTakenOut(items, cell) ? null : setDiscard(items, asKey(cell, items));
}
