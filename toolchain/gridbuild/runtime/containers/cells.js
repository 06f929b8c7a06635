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
import { dictSet } from "./dict.js";
import { setAdd } from "./set.js";

const isInt32 = (x) => typeof x === "number" && (x | 0) === x;
const TRIPLE = 1 << 28;

function packPair(x, y) {
  return isInt32(x) && isInt32(y) && !(((x + 8192) | (y + 8192)) >>> 14) ? ((x + 8192) << 14) | (y + 8192) : -1;
}

function packTriple(x, y, z) {
  if (!isInt32(x) || !isInt32(y) || !isInt32(z) || ((x + 256) | (y + 256) | (z + 256)) >>> 9) return -1;
  return TRIPLE | ((x + 256) << 18) | ((y + 256) << 9) | (z + 256);
}

const packed = (x, y, z) => (z === undefined ? packPair(x, y) : packTriple(x, y, z));

/** The int for a tuple's items, or -1. */
const pack = (key) =>
  key.length === 2 ? packPair(key[0], key[1]) : key.length === 3 ? packTriple(key[0], key[1], key[2]) : -1;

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
      const x = (code >> 14) - 8192;
      const y = (code & 16383) - 8192;
      return kind === Tuple ? tuple2(x, y) : new kind(x, y);
    }
    const x = ((code >> 18) & 511) - 256;
    const y = ((code >> 9) & 511) - 256;
    const z = (code & 511) - 256;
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
}

// A key is a tuple already if its container has stopped packing on the way.
const asKey = (code, container) =>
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
  $holds(code) {
    return Map.prototype.has.call(this, code);
  },
  get(key) {
    return Map.prototype.get.call(this, this.$index.codeOf(key));
  },
  set(key, value) {
    return this.$index.takes(key) ? Map.prototype.set.call(this, codeOf(key), value) : unpacked(this).set(key, value);
  },
  delete(key) {
    return Map.prototype.delete.call(this, this.$index.codeOf(key));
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
  $holds(code) {
    return Set.prototype.has.call(this, code);
  },
  $add(item) {
    return this.$index.takes(item)
      ? Set.prototype.add.call(this, codeOf(item))
      : Set.prototype.add.call(unpacked(this), item);
  },
  $delete(item) {
    return Set.prototype.delete.call(this, this.$index.codeOf(item));
  },
  $keys() {
    return new Converted(Set.prototype.values.call(this), asKey, this);
  },
  forEach(visit) {
    for (const item of this) visit(item, item);
  },
};

function packingPrototype(base) {
  const made = Object.assign(Object.create(base), SHARED, base instanceof Map ? OF_DICTS : OF_SETS);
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
  Converted.prototype[Symbol.iterator] = function () {
    return this;
  };
  indexes.make = (container, key) => {
    if (codeOf(key) < 0 || !isRebuilt(key.constructor) || !canPack(container)) return new KeyIndex();
    const kind = container.constructor;
    if (!Object.hasOwn(kind, "$packing")) kind.$packing = packingPrototype(kind.prototype);
    // Where a set's `pop` last stopped would give packed keys.
    if (container.$cursor) container.$cursor = null;
    return new Cells(Object.setPrototypeOf(container, kind.$packing), key.constructor);
  };
}

// What compiled code calls for a key that is typed as two or three ints. They make no tuple.

const cellOf = (x, y, z) => (z === undefined ? tuple2(x, y) : tuple3(x, y, z));

// In a look-up, `key` is undefined for a tuple.
const mayHold = (container, key) => container.$isPacked && container.$index.dataclass === key?.constructor;

/** The value, or undefined. */
export function cellValue(dict, x, y, z, key) {
  const code = packed(x, y, z);
  if (code >= 0 && mayHold(dict, key)) return Map.prototype.get.call(dict, code);
  return dict.get(findKey(dict, key ?? cellOf(x, y, z)));
}

export const dictHasCell = (dict, x, y, z, key) => cellValue(dict, x, y, z, key) !== undefined;

export function setHasCell(items, x, y, z, key) {
  const code = packed(x, y, z);
  if (code >= 0 && mayHold(items, key)) return Set.prototype.has.call(items, code);
  return holdsKey(items, key ?? cellOf(x, y, z));
}

// For these two, `key` is undefined where it is written in place, and so is a plain tuple.
const takesClass = (container, key) => container.$isPacked && container.$index.kind === (key ? key.constructor : Tuple);

export function dictSetCell(dict, key, value, x, y, z) {
  const code = packed(x, y, z);
  if (code >= 0 && takesClass(dict, key)) Map.prototype.set.call(dict, code, value);
  else dictSet(dict, key ?? cellOf(x, y, z), value);
  return null;
}

export function setAddCell(items, key, x, y, z) {
  const code = packed(x, y, z);
  if (code >= 0 && takesClass(items, key) && !(import.meta.setOrder && items.$table))
    Set.prototype.add.call(items, code);
  else setAdd(items, key ?? cellOf(x, y, z));
  return null;
}
