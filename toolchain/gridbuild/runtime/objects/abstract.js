// The bases of collections.abc and contextlib that a game's class can extend.
import { Dict, filled } from "../containers/dict.js";
import { SetView, View, viewIsDisjoint } from "../containers/dict_views.js";
import { contains } from "../containers/subscripts.js";
import { len, same } from "../core/compare.js";
import { IndexError, KeyError, ValueError } from "../core/errors.js";
import { forEach, toList, unpack, walk } from "../core/iteration.js";
import { repr } from "../core/repr.js";
import { NotImplemented, tuple2 } from "../core/values.js";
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

/** A view of a game's own mapping, in which `part` gives the item for a key. */
function mappingView(Base, $name, part) {
  return class extends Base {
    static $name = $name;

    __len__() {
      return len(this.$dict);
    }

    *__iter__() {
      const keys = walk(this.$dict);
      for (let step = keys.next(); !step.done; step = keys.next()) yield part(this.$dict, step.value);
    }

    $toList() {
      return [...this.__iter__()];
    }

    __contains__(item) {
      return $name === "KeysView" ? contains(this.$dict, item) : contains(this.__iter__(), item);
    }

    isdisjoint(other) {
      return viewIsDisjoint(this, other);
    }

    __repr__() {
      return `${$name}(${repr(this.$dict)})`;
    }
  };
}

const KeysView = /* @__PURE__ */ mappingView(SetView, "KeysView", (_, key) => key);
const ValuesView = /* @__PURE__ */ mappingView(View, "ValuesView", (mapping, key) => mapping.__getitem__(key));
const ItemsView = /* @__PURE__ */ mappingView(SetView, "ItemsView", (mapping, key) => tuple2(key, mapping.__getitem__(key)));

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
