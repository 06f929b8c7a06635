// dict: a Map of the real keys and values. See core/hashing.js for how equal keys are found.
import { same } from "../core/compare.js";
import { KeyError } from "../core/errors.js";
import { claimKey, clearKeys, findKey, holdsKey, removeKey } from "../core/hashing.js";
import { forEach, unpack, watchSize } from "../core/iteration.js";
import { repr, showOnce, valueShape } from "../core/repr.js";
import { NotImplemented, border, tuple2 } from "../core/values.js";

export class Dict extends Map {
  static $name = "dict";

  constructor() {
    super();
    this.$aliases = null;
    this.$index = null;
    // The keys as popitem() last listed them; any other removal drops the list.
    this.$stack = null;
  }

  get __hash__() {
    return null;
  }

  __len__() {
    return this.size;
  }

  __iter__() {
    return watchSize(this, this.keys());
  }

  __reversed__() {
    return watchSize(this, this.$toList().reverse().values());
  }

  $toList() {
    return [...this.keys()];
  }

  __contains__(key) {
    return holdsKey(this, key);
  }

  __getitem__(key) {
    return dictItem(this, key);
  }

  __setitem__(key, value) {
    return dictSet(this, key, value);
  }

  __delitem__(key) {
    dictPop(this, key);
    return null;
  }

  __eq__(other) {
    if (import.meta.border) other = border.asDict?.(other) ?? other;
    if (!(other instanceof Dict)) return NotImplemented;
    if (this.size !== other.size) return false;
    for (const [key, value] of this) {
      const match = other.get(findKey(other, key));
      if (match === undefined || !same(value, match)) return false;
    }
    return true;
  }

  __or__(other) {
    return other instanceof Dict ? this.$copy().__ior__(other) : NotImplemented;
  }

  __ior__(other) {
    return dictUpdate(this, other);
  }

  /** An empty mapping of the same kind. */
  $blank() {
    return new this.constructor();
  }

  $copy() {
    return dictUpdate(this.$blank(), this);
  }

  /** The update() method, which Counter changes. */
  $update(source) {
    dictUpdate(this, source);
  }

  __repr__(shape) {
    return showOnce(this, "{...}", () => showEntries(this, shape));
  }
}

export function showEntries(entries, shape) {
  const show = ([key, value]) => `${repr(key, shape?.k)}: ${repr(value, valueShape(shape, key))}`;
  return `{${Array.from(entries, show).join(", ")}}`;
}

export const isDict = (x) => x instanceof Dict;

export function dictOf(keysAndValues, dict = new Dict()) {
  for (let i = 0; i < keysAndValues.length; i += 2) dictSet(dict, keysAndValues[i], keysAndValues[i + 1]);
  return dict;
}

export function dictItem(dict, key) {
  const value = dict.get(findKey(dict, key));
  if (value !== undefined) return value;
  if (dict.__missing__) return dict.__missing__(key);
  throw new KeyError(key);
}

export function dictSet(dict, key, value) {
  const held = claimKey(dict, key);
  dict.set(held, value);
  return null;
}

export function dictHas(dict, key) {
  return holdsKey(dict, key);
}

export function dictGet(dict, key, fallback = null) {
  const value = dict.get(findKey(dict, key));
  return value !== undefined ? value : fallback;
}

export function dictSetDefault(dict, key, fallback = null) {
  const held = claimKey(dict, key);
  const value = dict.get(held);
  if (value !== undefined) return value;
  dict.set(held, fallback);
  return fallback;
}

export function dictPop(dict, key, fallback) {
  const held = findKey(dict, key);
  const value = dict.get(held);
  if (removeKey(dict, held)) {
    dict.$stack = null;
    return value;
  }
  if (fallback === undefined) throw new KeyError(key);
  return fallback;
}

export function dictPopItem(dict, last = true) {
  if (dict.size === 0) throw new KeyError("dictionary is empty");
  // A Map cannot be read from its end, so the keys are listed once for a run of calls.
  const stack = last ? (dict.$stack?.length === dict.size ? dict.$stack : dict.$toList()) : null;
  const key = last ? stack.pop() : dict.keys().next().value;
  const item = tuple2(key, dictPop(dict, key));
  dict.$stack = stack;
  return item;
}

export function dictClear(dict) {
  dict.$stack = null;
  return clearKeys(dict);
}

/** Store the items of a mapping, or the pairs of an iterable. */
export function dictUpdate(dict, source) {
  if (import.meta.border) source = border.asDict?.(source) ?? source;
  if (source instanceof Map) source.forEach((value, key) => dictSet(dict, key, value));
  else if (source?.keys && source.__getitem__) {
    forEach(source.keys(), (key) => dictSet(dict, key, source.__getitem__(key)));
  } else {
    forEach(source, (item) => {
      const pair = unpack(item, 2);
      dictSet(dict, pair[0], pair[1]);
    });
  }
  return dict;
}

export function dictUpdateMethod(dict, source, named) {
  if (source !== undefined) dict.$update(source);
  if (named?.size) dict.$update(named);
  return null;
}

export function filled(dict, source, named) {
  dictUpdateMethod(dict, source, named);
  return dict;
}

export const newDict = (source, named) => filled(new Dict(), source, named);

export const dictCopy = (dict) => dict.$copy();

export function dictFromKeys(keys, value = null) {
  const dict = new Dict();
  forEach(keys, (key) => dictSet(dict, key, value));
  return dict;
}
