// collections.Counter.
import { add, sub } from "../builtins/operators.js";
import { max } from "../builtins/reductions.js";
import { cellValue, dictSetCell } from "../containers/cells.js";
import { Dict, dictGet, dictHas, dictPop, dictSet, dictUpdate, filled, showEntries } from "../containers/dict.js";
import { sorted } from "../containers/sorting.js";
import { expected, toIndex } from "../core/coerce.js";
import { eq, le, lt } from "../core/compare.js";
import { forEach } from "../core/iteration.js";
import { NotImplemented, tuple2 } from "../core/values.js";

const larger = (a, b) => (lt(a, b) ? b : a);
const smaller = (a, b) => (lt(a, b) ? a : b);

function tally(counter, source, change) {
  const count = (key, by) => dictSet(counter, key, change(dictGet(counter, key, 0), by));
  if (source instanceof Dict || source?.$isMapping) source.forEach((by, key) => count(key, by));
  else if (source !== null) forEach(source, (key) => (change === add ? countItem(counter, key) : count(key, 1)));
}

export function countItem(counter, key) {
  dictSet(counter, key, add(dictGet(counter, key, 0), 1));
}

/** The same for what `pairIn` or `tripleIn` gave, in a counter of ints. */
export function countCell(counter, cell) {
  dictSetCell(counter, (cellValue(counter, cell) ?? 0) + 1, cell);
}

/** Combine the two counts of every key, and keep the results above zero. */
function combined(counter, other, combine) {
  if (!(other instanceof Counter)) return NotImplemented;
  const result = new Counter();
  for (const key of [...counter.keys(), ...other.keys()]) {
    const count = combine(dictGet(counter, key, 0), dictGet(other, key, 0));
    if (lt(0, count)) dictSet(result, key, count);
  }
  return result;
}

function combineInPlace(counter, other, keys, combine) {
  if (!(other instanceof Dict)) expected("a mapping", other);
  for (const key of keys.$toList()) dictSet(counter, key, combine(dictGet(counter, key, 0), dictGet(other, key, 0)));
  for (const [key, count] of counter) {
    if (!lt(0, count)) dictPop(counter, key);
  }
  return counter;
}

function holdsForAll(counter, other, test) {
  if (!(other instanceof Counter)) return NotImplemented;
  return [...counter.keys(), ...other.keys()].every((key) => test(dictGet(counter, key, 0), dictGet(other, key, 0)));
}

export class Counter extends Dict {
  static $name = "Counter";

  __missing__() {
    return 0;
  }

  __delitem__(key) {
    return dictHas(this, key) ? super.__delitem__(key) : null;
  }

  $update(source) {
    if (this.size === 0 && source instanceof Dict) dictUpdate(this, source);
    else tally(this, source, add);
  }

  __eq__(other) {
    return holdsForAll(this, other, eq);
  }

  __le__(other) {
    return holdsForAll(this, other, le);
  }

  __ge__(other) {
    return holdsForAll(this, other, (a, b) => le(b, a));
  }

  __lt__(other) {
    return other instanceof Counter ? this.__le__(other) && !this.__eq__(other) : NotImplemented;
  }

  __gt__(other) {
    return other instanceof Counter ? other.__lt__(this) : NotImplemented;
  }

  __add__(other) {
    return combined(this, other, add);
  }

  __sub__(other) {
    return combined(this, other, sub);
  }

  __or__(other) {
    // Between a Counter and another mapping, `|` is that of dict.
    if (other instanceof Dict && !(other instanceof Counter)) {
      return other.__ror__?.(this) ?? new Dict().__ior__(this).__ior__(other);
    }
    return combined(this, other, larger);
  }

  __and__(other) {
    return combined(this, other, smaller);
  }

  __pos__() {
    return this.__add__(new Counter());
  }

  __neg__() {
    return new Counter().__sub__(this);
  }

  __iadd__(other) {
    return combineInPlace(this, other, other, add);
  }

  __isub__(other) {
    return combineInPlace(this, other, other, sub);
  }

  __ior__(other) {
    return combineInPlace(this, other, other, larger);
  }

  __iand__(other) {
    return combineInPlace(this, other, this, smaller);
  }

  __repr__(shape) {
    return `Counter(${this.size ? showEntries(counterMostCommon(this), shape) : ""})`;
  }
}

export const isCounter = (x) => x instanceof Counter;
export const newCounter = (source, named) => filled(new Counter(), source, named);
export const counterTotal = (counter) => [...counter.values()].reduce((total, count) => add(total, count), 0);

export function counterMostCommon(counter, limit) {
  const items = [];
  counter.forEach((count, key) => items.push(tuple2(key, count)));
  if (limit === 1 && items.length > 0) return [max([items], (item) => item[1])];
  return sorted(items, (item) => item[1], true).slice(0, Math.max(0, limit ?? items.length));
}

export function counterSubtract(counter, source = null, named = null) {
  tally(counter, source, sub);
  tally(counter, named, sub);
  return null;
}

export function* counterElements(counter) {
  for (const key of counter.__iter__()) {
    for (let left = toIndex(counter.get(key)); left > 0; left--) yield key;
  }
}
