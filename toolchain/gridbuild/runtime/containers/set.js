// set and frozenset: a Set of the real items. See core/hashing.js for how equal items are found.
// With `setOrder` on, each operation also takes the steps that CPython's does, since they decide the order.
import { KeyError } from "../core/errors.js";
import { claimKey, clearKeys, findKey, hash, holdsKey, removeKey } from "../core/hashing.js";
import { forEach, walk, watchSize } from "../core/iteration.js";
import { showItems } from "../core/repr.js";
import { NotImplemented } from "../core/values.js";
import { Dict } from "./dict.js";
import { OrderedSet } from "./set_order.js";

class AnySet extends (import.meta.setOrder ? OrderedSet : Set) {
  constructor() {
    super();
    this.$aliases = null;
    this.$index = null;
    // Where pop() last stopped: starting afresh would step over every removed item again.
    this.$cursor = null;
  }

  __len__() {
    return this.size;
  }

  __iter__() {
    return watchSize(this, this.values());
  }

  $toList() {
    return [...this];
  }

  __contains__(item) {
    return setHas(this, item);
  }

  __eq__(other) {
    return other instanceof AnySet ? this.size === other.size && within(this, other) : NotImplemented;
  }

  __le__(other) {
    return other instanceof AnySet ? within(this, other) : NotImplemented;
  }

  __lt__(other) {
    return other instanceof AnySet ? this.size < other.size && within(this, other) : NotImplemented;
  }

  __ge__(other) {
    return other instanceof AnySet ? other.__le__(this) : NotImplemented;
  }

  __gt__(other) {
    return other instanceof AnySet ? other.__lt__(this) : NotImplemented;
  }

  __or__(other) {
    return other instanceof AnySet ? setUnion(this, [other]) : NotImplemented;
  }

  __and__(other) {
    return other instanceof AnySet ? shared(this, other) : NotImplemented;
  }

  __sub__(other) {
    if (import.meta.setOrder && other instanceof AnySet) return without(this, other);
    return other instanceof AnySet ? select(this, this, other, false) : NotImplemented;
  }

  __xor__(other) {
    return other instanceof AnySet ? setSymmetricDifference(this, other) : NotImplemented;
  }
}

export class PySet extends AnySet {
  static $name = "set";

  get __hash__() {
    return null;
  }

  __ior__(other) {
    return other instanceof AnySet ? addAll(this, other) : NotImplemented;
  }

  __iand__(other) {
    return other instanceof AnySet ? replaceItems(this, shared(this, other)) : NotImplemented;
  }

  __isub__(other) {
    return other instanceof AnySet ? discardAll(this, other) : NotImplemented;
  }

  __ixor__(other) {
    return other instanceof AnySet ? toggleAll(this, other) : NotImplemented;
  }

  __repr__(shape) {
    return this.size ? `{${showItems(this, shape)}}` : "set()";
  }
}

export class FrozenSet extends AnySet {
  static $name = "frozenset";

  __hash__() {
    return (this.$hash ??= hashMembers(this));
  }

  __repr__(shape) {
    return this.size ? `frozenset({${showItems(this, shape)}})` : "frozenset()";
  }
}

export const isSet = (x) => x instanceof PySet;
export const isFrozenSet = (x) => x instanceof FrozenSet;

function hashMembers(set) {
  let code = set.size;
  for (const item of set) {
    const mixed = Math.imul(hash(item) + 1, 0x9e3779b1);
    code = (code + (mixed ^ (mixed >>> 15))) | 0;
  }
  return code;
}

function findItem(set, item) {
  if (!(item instanceof PySet)) return findKey(set, item);
  // A set can be looked for among frozensets, though it has no hash.
  return findKey(set, { __hash__: () => hashMembers(item), __eq__: (other) => item.__eq__(other) });
}

export function setHas(set, item) {
  return item?.constructor === PySet ? set.has(findItem(set, item)) : holdsKey(set, item);
}

export function setAdd(set, item) {
  const held = claimKey(set, item);
  set.add(held);
  return null;
}

function addAll(set, iterable) {
  if (import.meta.setOrder && iterable?.constructor === Dict) set.$reserve(iterable.size);
  if (import.meta.setOrder && iterable instanceof AnySet) set.$merge(iterable, setAdd);
  else if (iterable instanceof Set) for (const item of iterable) setAdd(set, item);
  else forEach(iterable, (item) => setAdd(set, item));
  return set;
}

function discardAll(set, iterable) {
  if (iterable === set) clearKeys(set);
  else forEach(iterable, (item) => removeKey(set, findKey(set, item)));
  if (import.meta.setOrder) set.$sweep();
  return set;
}

function toggleAll(set, iterable) {
  if (import.meta.setOrder && iterable === set) return discardAll(set, set);
  for (const item of (import.meta.setOrder && iterable?.constructor === Dict ? iterable : asSet(iterable)).$toList()) {
    if (!removeKey(set, findKey(set, item))) setAdd(set, item);
  }
  return set;
}

function replaceItems(set, items) {
  clearKeys(set);
  return import.meta.setOrder ? set.$takeSlots(items, setAdd) : addAll(set, items);
}

/** A set of the same class as `model`, with the items that are, or are not, in `other`. */
function select(model, items, other, wanted) {
  const result = new model.constructor();
  for (const item of items) {
    if (setHas(other, item) === wanted) setAdd(result, item);
  }
  return result;
}

/** CPython copies the set and takes the other's items out, unless picking from the set is less work. */
function without(set, other) {
  const isTable = other instanceof AnySet || other?.constructor === Dict;
  if (!isTable || set.size >> 2 > other.size) return discardAll(copyOf(set), other);
  return select(set, set, asSet(other), false);
}

function shared(set, other) {
  if (import.meta.setOrder && other === set) return copyOf(set);
  return other.size > set.size ? select(set, set, other, true) : select(set, other, set, true);
}

/** An iterator is left where the last of the set's items was found. */
function sharedWith(set, other) {
  if (other instanceof AnySet) return shared(set, other);
  const [result, iterator] = [new set.constructor(), walk(other)];
  for (let step = iterator.next(); !step.done; step = iterator.next()) {
    if (!setHas(set, step.value)) continue;
    setAdd(result, step.value);
    if (result.size >= set.size) break;
  }
  return result;
}

function within(set, other) {
  for (const item of set) {
    if (!setHas(other, item)) return false;
  }
  return true;
}

const asSet = (iterable) => (iterable instanceof AnySet ? iterable : setOf(iterable));
const copyOf = (set) => addAll(new set.constructor(), set);

export const setOf = (iterable = []) => addAll(new PySet(), iterable);
export const frozenSetOf = (iterable = []) =>
  import.meta.setOrder && iterable instanceof FrozenSet ? iterable : addAll(new FrozenSet(), iterable);
export const setCopy = (set) => (import.meta.setOrder && set instanceof FrozenSet ? set : copyOf(set));
export const setClear = (set) => clearKeys(set);

/** `{a, *b}`, as [[a], b]. */
export const setOfParts = (parts) => parts.reduce(addAll, new PySet());

export function setDiscard(set, item) {
  removeKey(set, findItem(set, item));
  return null;
}

export function setRemove(set, item) {
  if (!removeKey(set, findItem(set, item))) throw new KeyError(item);
  return null;
}

export function setPop(set) {
  if (set.size === 0) throw new KeyError("pop from an empty set");
  const item =
    import.meta.setOrder && set.$neededTable() ? set.$nextToPop() : (set.$cursor ??= set.values()).next().value;
  removeKey(set, item);
  return item;
}

export const setUnion = (set, others) =>
  (import.meta.setOrder ? others.filter((other) => other !== set) : others).reduce(addAll, copyOf(set));

export const setDifference = (set, others) =>
  import.meta.setOrder && others.length > 0
    ? others.slice(1).reduce(discardAll, without(set, others[0]))
    : others.reduce(discardAll, copyOf(set));

export const setSymmetricDifference = (set, other) =>
  import.meta.setOrder ? toggleAll(addAll(new set.constructor(), other), set) : toggleAll(copyOf(set), other);

export function setIntersection(set, others) {
  if (others.length === 0) return copyOf(set);
  return others.reduce(sharedWith, set);
}

export const setIsSubset = (set, other) => within(set, asSet(other));
export const setIsSuperset = (set, other) => (other instanceof Set ? within(other, set) : !meets(set, other, false));
export const setIsDisjoint = (set, other) =>
  other instanceof Set ? !shared(set, other).size : !meets(set, other, true);

/** Whether one of the items is in the set, or is not. An iterator is left just after it. */
function meets(set, items, isHeld) {
  const iterator = walk(items);
  for (let step = iterator.next(); !step.done; step = iterator.next()) {
    if (holdsKey(set, step.value) === isHeld) return true;
  }
  return false;
}

export function setUpdate(set, others) {
  others.reduce(addAll, set);
  return null;
}

export function setIntersectionUpdate(set, others) {
  replaceItems(set, setIntersection(set, others));
  return null;
}

export function setDifferenceUpdate(set, others) {
  others.reduce(discardAll, set);
  return null;
}

export function setSymmetricDifferenceUpdate(set, other) {
  toggleAll(set, other);
  return null;
}
