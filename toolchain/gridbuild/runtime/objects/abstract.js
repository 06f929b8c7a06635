// The bases of collections.abc and contextlib that a game's class can extend.
import { Dict, filled } from "../containers/dict.js";
import { PySet, setOf } from "../containers/set.js";
import { contains } from "../containers/subscripts.js";
import { same } from "../core/compare.js";
import { IndexError, KeyError, ValueError } from "../core/errors.js";
import { forEach, toList, unpack, walk } from "../core/iteration.js";
import { repr } from "../core/repr.js";
import { NotImplemented, tuple2, typeName } from "../core/values.js";
import { isMapping } from "./type_checks.js";

class Abstract {
  constructor(...given) {
    this.__init__?.(...given);
  }
}

export class AbstractContextManager extends Abstract {
  __enter__() {
    return this;
  }
}

/** What `read` gives, or `fallback` where it raises `Missing`. */
export function attempt(read, Missing, fallback) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Missing) return fallback;
    throw error;
  }
}

function* itemsFrom(sequence, start) {
  for (let at = start; ; at++) {
    const item = attempt(() => sequence.__getitem__(at), IndexError);
    if (item === undefined) return;
    yield item;
  }
}

export class AbstractSequence extends Abstract {
  get $isSequence() {
    return true;
  }

  __iter__() {
    return itemsFrom(this, 0);
  }

  *__reversed__() {
    for (let at = this.__len__() - 1; at >= 0; at--) yield this.__getitem__(at);
  }

  __contains__(value) {
    return contains(walk(this), value);
  }

  index(value, start = 0, stop = null) {
    let at = start < 0 ? Math.max(this.__len__() + start, 0) : start;
    const end = stop !== null && stop < 0 ? stop + this.__len__() : (stop ?? Infinity);
    for (const items = itemsFrom(this, at); at < end; at++) {
      const step = items.next();
      if (step.done) break;
      if (same(step.value, value)) return at;
    }
    throw new ValueError();
  }

  count(value) {
    return toList(this).filter((item) => same(item, value)).length;
  }
}

export class AbstractMutableSequence extends AbstractSequence {
  append(value) {
    this.insert(this.__len__(), value);
    return null;
  }

  extend(values) {
    forEach(values === this ? toList(this) : values, (value) => this.append(value));
    return null;
  }

  __iadd__(values) {
    this.extend(values);
    return this;
  }

  pop(index = -1) {
    const item = this.__getitem__(index);
    this.__delitem__(index);
    return item;
  }

  remove(value) {
    this.__delitem__(this.index(value));
    return null;
  }

  clear() {
    while (attempt(() => this.pop(), IndexError) !== undefined);
    return null;
  }

  reverse() {
    for (let low = 0, high = this.__len__() - 1; low < high; low++, high--) {
      const [last, first] = [this.__getitem__(high), this.__getitem__(low)];
      this.__setitem__(low, last);
      this.__setitem__(high, first);
    }
    return null;
  }
}

class ValuesView {
  static $name = "ValuesView";

  constructor(mapping) {
    this.$mapping = mapping;
  }

  $part(key) {
    return this.$mapping.__getitem__(key);
  }

  *__iter__() {
    const keys = walk(this.$mapping);
    for (let step = keys.next(); !step.done; step = keys.next()) yield this.$part(step.value);
  }

  __len__() {
    return this.$mapping.__len__();
  }

  __repr__() {
    return `${typeName(this)}(${repr(this.$mapping)})`;
  }
}

const isSetLike = (x) => x instanceof Set || x?.__rxor__ !== undefined;

class KeysView extends ValuesView {
  static $name = "KeysView";

  $part(key) {
    return key;
  }

  /** The answer of a set with the same items. */
  $asSet(method, other) {
    return PySet.prototype[method].call(setOf(this), setOf(other));
  }

  $compared(method, other) {
    return isSetLike(other) ? this.$asSet(method, other) : NotImplemented;
  }

  isdisjoint(other) {
    return this.__and__(other).size === 0;
  }

  __and__(other) {
    return this.$asSet("__and__", other);
  }

  __rand__(other) {
    return this.__and__(other);
  }

  __or__(other) {
    return this.$asSet("__or__", other);
  }

  __ror__(other) {
    return this.__or__(other);
  }

  __xor__(other) {
    return this.$asSet("__xor__", other);
  }

  __rxor__(other) {
    return this.__xor__(other);
  }

  __sub__(other) {
    return this.$asSet("__sub__", other);
  }

  __rsub__(other) {
    return setOf(other).__sub__(setOf(this));
  }

  __eq__(other) {
    return this.$compared("__eq__", other);
  }

  __le__(other) {
    return this.$compared("__le__", other);
  }

  __lt__(other) {
    return this.$compared("__lt__", other);
  }

  __ge__(other) {
    return this.$compared("__ge__", other);
  }

  __gt__(other) {
    return this.$compared("__gt__", other);
  }
}

class ItemsView extends KeysView {
  static $name = "ItemsView";

  $part(key) {
    return tuple2(key, this.$mapping.__getitem__(key));
  }
}

export class AbstractMapping extends Abstract {
  get $isMapping() {
    return true;
  }

  get __hash__() {
    return null;
  }

  get(key, fallback = null) {
    return attempt(() => this.__getitem__(key), KeyError, fallback);
  }

  __contains__(key) {
    return attempt(() => this.__getitem__(key), KeyError) !== undefined;
  }

  keys() {
    return new KeysView(this);
  }

  values() {
    return new ValuesView(this);
  }

  items() {
    return new ItemsView(this);
  }

  __eq__(other) {
    return isMapping(other) ? filled(new Dict(), this).__eq__(filled(new Dict(), other)) : NotImplemented;
  }

  /** As a Map has it, for `**mapping`. */
  forEach(visit) {
    forEach(this, (key) => visit(this.__getitem__(key), key));
  }
}

export class AbstractMutableMapping extends AbstractMapping {
  pop(key, fallback) {
    const value = fallback === undefined ? this.__getitem__(key) : attempt(() => this.__getitem__(key), KeyError);
    if (value === undefined) return fallback;
    this.__delitem__(key);
    return value;
  }

  popitem() {
    const step = walk(this).next();
    if (step.done) throw new KeyError();
    const item = tuple2(step.value, this.__getitem__(step.value));
    this.__delitem__(step.value);
    return item;
  }

  clear() {
    while (attempt(() => this.popitem(), KeyError));
    return null;
  }

  update(source) {
    if (source === undefined) return null;
    if (source.keys && source.__getitem__) filled(new Dict(), source).forEach((value, key) => this.__setitem__(key, value));
    else forEach(source, (pair) => this.__setitem__(...unpack(pair, 2)));
    return null;
  }

  setdefault(key, fallback = null) {
    const value = attempt(() => this.__getitem__(key), KeyError);
    if (value === undefined) this.__setitem__(key, fallback);
    return value === undefined ? fallback : value;
  }
}
