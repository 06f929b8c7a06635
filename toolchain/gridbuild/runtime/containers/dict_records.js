// A dict that is used as a record, with its values in properties: `{"x": 1}` has a `$$x`, which compiled code reads
// and writes directly (compiler/lower/values/dict_records.py). To all other code it is a Dict, though it is no real Map.
// Once a key is added or removed, its items move to a real one and the properties are left undefined.

import { sameItems } from "../core/compare.js";
import { RuntimeError } from "../core/errors.js";
import { Dict } from "./dict.js";

class DictRecord extends Dict {
  get size() {
    return (this.$map ?? this.$fields).size;
  }

  get(key) {
    return this.$map ? this.$map.get(key) : this[this.$fields.get(key)];
  }

  has(key) {
    return (this.$map ?? this.$fields).has(key);
  }

  set(key, value) {
    const field = this.$map ? undefined : this.$fields.get(key);
    if (field) this[field] = value;
    else this.$moved().set(key, value);
    return this;
  }

  delete(key) {
    return this.has(key) && this.$moved().delete(key);
  }

  clear() {
    this.$moved().clear();
  }

  keys() {
    return this.$map?.keys() ?? this.$walk((key) => key);
  }

  values() {
    return this.$map?.values() ?? this.$walk((key) => this.get(key));
  }

  entries() {
    return this.$map?.entries() ?? this.$walk((key) => [key, this.get(key)]);
  }

  forEach(visit) {
    for (const key of (this.$map ?? this.$fields).keys()) visit(this.get(key), key);
  }

  *$walk(read) {
    for (const key of this.$fields.keys()) {
      yield read(key);
      if (this.$map && !sameItems([...this.$map.keys()], [...this.$fields.keys()])) {
        throw new RuntimeError("dictionary keys changed during iteration");
      }
    }
  }

  $moved() {
    if (this.$map) return this.$map;
    const map = new Map(this);
    for (const field of this.$names) this[field] = undefined;
    return (this.$map = map);
  }

  $copy() {
    return this.$map ? super.$copy() : new this.$shape(...this.$names.map((name) => this[name]));
  }
}

/** Makes dicts of the instances of `shape`, a class whose constructor sets the property for each of `keys`. */
export function recordShape(keys, shape) {
  const $fields = new Map(keys.map((key) => [key, `$$${key}`]));
  const shared = { constructor: Dict, $shape: shape, $fields, $names: [...$fields.values()] };
  const unused = { $map: null, $aliases: null, $index: null, $stack: null };
  Object.assign(Object.setPrototypeOf(shape.prototype, DictRecord.prototype), shared, unused);
  shape.prototype[Symbol.iterator] = shape.prototype.entries;
  return shape;
}
