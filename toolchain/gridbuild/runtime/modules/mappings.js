// collections.defaultdict and collections.OrderedDict.
import { Dict, dictFromKeys, dictItem, dictSet, filled, showEntries } from "../containers/dict.js";
import { expected } from "../core/coerce.js";
import { sameItems } from "../core/compare.js";
import { KeyError } from "../core/errors.js";
import { findKey } from "../core/hashing.js";
import { repr, showOnce } from "../core/repr.js";
import { NotImplemented } from "../core/values.js";

/** A dict subclass on the right of `|` decides the class of the result. */
function reflectedUnion(dict, other) {
  return other instanceof Dict ? dict.$blank().__ior__(other).__ior__(dict) : NotImplemented;
}

export class DefaultDict extends Dict {
  static $name = "defaultdict";

  constructor(factory) {
    super();
    this.default_factory = factory;
  }

  __missing__(key) {
    const factory = this.default_factory;
    if (factory === null) throw new KeyError(key);
    const value = factory();
    dictSet(this, key, value);
    return value;
  }

  __ror__(other) {
    return reflectedUnion(this, other);
  }

  $blank() {
    return new DefaultDict(this.default_factory);
  }

  __repr__(shape) {
    return `defaultdict(${repr(this.default_factory)}, ${super.__repr__(shape)})`;
  }
}

export const isDefaultDict = (x) => x instanceof DefaultDict;

export function newDefaultDict(factory = null, source, named) {
  if (factory !== null && typeof factory !== "function") expected("a callable or None", factory);
  return filled(new DefaultDict(factory), source, named);
}

export class OrderedDict extends Dict {
  static $name = "OrderedDict";

  __eq__(other) {
    const equal = super.__eq__(other);
    return equal === true && other instanceof OrderedDict ? sameItems(this.$toList(), other.$toList()) : equal;
  }

  __ror__(other) {
    return reflectedUnion(this, other);
  }

  __repr__(shape) {
    return showOnce(this, "...", () => `OrderedDict(${this.size ? showEntries(this, shape) : ""})`);
  }
}

export const isOrderedDict = (x) => x instanceof OrderedDict;
export const newOrderedDict = (source, named) => filled(new OrderedDict(), source, named);
export const orderedDictFromKeys = (keys, value) => newOrderedDict(dictFromKeys(keys, value));

export function orderedDictMoveToEnd(dict, key, last = true) {
  const value = dictItem(dict, key);
  const held = findKey(dict, key);
  dict.delete(held);
  // A Map grows only at its end, so to put a key first the others go in again after it.
  const others = last ? [] : [...dict];
  if (!last) dict.clear();
  dict.set(held, value);
  for (const [other, itsValue] of others) dict.set(other, itsValue);
  dict.$stack = null;
  return null;
}
