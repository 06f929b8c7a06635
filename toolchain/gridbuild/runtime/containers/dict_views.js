// The live views that keys(), values() and items() return.
import { same } from "../core/compare.js";
import { findKey } from "../core/hashing.js";
import { DONE, Stream, toList, watchSize, yielded } from "../core/iteration.js";
import { showItems, showOnce } from "../core/repr.js";
import { NotImplemented, Tuple, tuple2 } from "../core/values.js";
import { dictHas } from "./dict.js";
import { PySet, setDifferenceUpdate, setIntersection, setOf, setSymmetricDifferenceUpdate, setUpdate } from "./set.js";

export class View {
  constructor(dict) {
    this.$dict = dict;
  }

  __len__() {
    return this.$dict.size;
  }

  __iter__() {
    return watchSize(this.$dict, this.$iterator());
  }

  __reversed__() {
    return watchSize(this.$dict, this.$toList().reverse().values());
  }

  $toList() {
    return [...this.$iterator()];
  }

  __repr__(shape) {
    const kind = this.$dict.constructor.$name === "OrderedDict" ? "o" : "";
    return showOnce(this, "...", () => `${kind}${this.constructor.$name}([${showItems(this.$toList(), shape)}])`);
  }
}

const isSetLike = (x) => x instanceof Set || x instanceof SetView;
const within = (a, b) => toList(a).every((item) => b.__contains__(item));
const missingFrom = (a, b) => b.$toList().filter((item) => !a.__contains__(item));

/** A new set of the items, once `update` has changed it. CPython makes a set of keys from the dict itself. */
function updated(items, update, operand) {
  const set = setOf(import.meta.setOrder && isDictKeys(items) ? items.$dict : items);
  update(set, operand);
  return set;
}

/** A view that takes part in set operations, with any iterable on the other side. A `Mapping`'s views extend it too. */
export class SetView extends View {
  get __hash__() {
    return null;
  }

  __eq__(other) {
    return isSetLike(other) ? this.__len__() === other.__len__() && within(this, other) : NotImplemented;
  }

  __le__(other) {
    return isSetLike(other) ? within(this, other) : NotImplemented;
  }

  __lt__(other) {
    return isSetLike(other) ? this.__len__() < other.__len__() && within(this, other) : NotImplemented;
  }

  __ge__(other) {
    return isSetLike(other) ? within(other, this) : NotImplemented;
  }

  __gt__(other) {
    return isSetLike(other) ? this.__len__() > other.__len__() && within(other, this) : NotImplemented;
  }

  __and__(other) {
    if (import.meta.setOrder && isSetLike(other) && other.__len__() >= this.__len__()) {
      if (other instanceof PySet) return setIntersection(other, [this]);
      if (other instanceof SetView && other.__len__() > this.__len__()) return other.__and__(this);
    }
    return setOf(toList(other).filter((item) => this.__contains__(item)));
  }

  __rand__(other) {
    return this.__and__(other);
  }

  __or__(other) {
    return updated(this, setUpdate, [other]);
  }

  __ror__(other) {
    return updated(other, setUpdate, [this]);
  }

  __sub__(other) {
    return updated(this, setDifferenceUpdate, [other]);
  }

  __rsub__(other) {
    return updated(other, setDifferenceUpdate, [this]);
  }

  __xor__(other) {
    if (import.meta.setOrder && isDictItems(this) && isDictItems(other)) {
      return setOf([...missingFrom(this, other), ...missingFrom(other, this)]);
    }
    return updated(this, setSymmetricDifferenceUpdate, other);
  }

  __rxor__(other) {
    return updated(other, setSymmetricDifferenceUpdate, this);
  }
}

class DictKeys extends SetView {
  static $name = "dict_keys";

  $iterator() {
    return this.$dict.keys();
  }

  __contains__(key) {
    return dictHas(this.$dict, key);
  }
}

class DictValues extends View {
  static $name = "dict_values";

  $iterator() {
    return this.$dict.values();
  }
}

class DictItems extends SetView {
  static $name = "dict_items";

  $iterator() {
    const entries = this.$dict.entries();
    return new Stream(() => {
      const step = entries.next();
      return step.done ? DONE : yielded(tuple2(step.value[0], step.value[1]));
    });
  }

  __contains__(item) {
    if (!(item instanceof Tuple) || item.length !== 2) return false;
    const value = this.$dict.get(findKey(this.$dict, item[0]));
    return value !== undefined && same(value, item[1]);
  }
}

export const dictKeys = (dict) => new DictKeys(dict);
export const dictValues = (dict) => new DictValues(dict);
export const dictItems = (dict) => new DictItems(dict);
export const isDictKeys = (x) => x instanceof DictKeys;
export const isDictValues = (x) => x instanceof DictValues;
export const isDictItems = (x) => x instanceof DictItems;
export const viewIsDisjoint = (view, other) => !toList(other).some((item) => view.__contains__(item));
