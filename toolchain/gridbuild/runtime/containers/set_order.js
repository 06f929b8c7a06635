// The order in which CPython walks a set: that of the slots of its hash table. Only a program that can see the
// order has this file (compiler/analysis/set_order.py).
//
// The native Set still finds the items. Beside it stands a table that is filled, emptied and resized when CPython's
// would be. Until something is removed, the order of adding tells all that has happened, so the table is made only
// when first needed. A set with an item whose hash differs from run to run has none, and keeps the order of adding.
import { DONE, yielded } from "../core/iteration.js";
import { cpythonHash, halves } from "./cpython_hash.js";

const SMALLEST = 8;
const NEIGHBOURS = 9;
// GONE is left where an item was removed, so that a search goes on past it.
const GONE = 0;
const HELD = 1;

class Table {
  constructor(size) {
    // Undefined where there is no item. Filling an array, or making a typed one, takes long.
    this.items = new Array(size);
    // For each slot that has ever been used: HELD or GONE, and the halves of its item's hash.
    this.marks = new Array(3 * size);
    // The slots that hold an item, and those that hold an item or GONE.
    this.used = 0;
    this.filled = 0;
  }

  /** The slot that holds `item`, if it `isHeld`; or else the last GONE on the way to an empty slot, or that slot. */
  slotOf(item, low, high, isHeld) {
    const marks = this.marks;
    const mask = this.items.length - 1;
    const hash = low;
    let free = -1;
    for (let start = low & mask; ; start = (start * 5 + 1 + low) & mask) {
      const end = start + NEIGHBOURS <= mask ? start + NEIGHBOURS : start;
      for (let at = start; at <= end; at++) {
        const state = marks[3 * at] ?? -1;
        if (state < 0) return free < 0 ? at : free;
        if (state === GONE) free = at;
        else if (isHeld && marks[3 * at + 1] === hash && this.holds(at, item)) return at;
      }
      low = (low >>> 5) | (high << 27);
      high >>>= 5;
    }
  }

  /** A set that packs its cells hands out an equal one each time. */
  holds(at, item) {
    const held = this.items[at];
    if (held === item || (held?.$cell && held.__eq__(item) === true)) return true;
    return (
      Array.isArray(held) && !held.__hash__ && held.length === item?.length && held.every((each, i) => each === item[i])
    );
  }

  /** Says whether the item took an empty slot. */
  put(item, low, high) {
    const at = this.slotOf(item, low, high);
    const wasEmpty = this.marks[3 * at] === undefined;
    this.items[at] = item;
    this.marks[3 * at] = HELD;
    this.marks[3 * at + 1] = low;
    this.marks[3 * at + 2] = high;
    this.used++;
    if (wasEmpty) this.filled++;
    return wasEmpty;
  }

  isCrowded(extra) {
    return (this.filled + extra) * 5 >= (this.items.length - 1) * 3;
  }

  resized(least = this.used * (this.used > 50000 ? 2 : 4)) {
    let size = SMALLEST;
    while (size <= least) size *= 2;
    if (size === SMALLEST && this.items.length === SMALLEST && this.filled === this.used) return this;
    const table = new Table(size);
    for (let at = 0; at < this.items.length; at++) {
      const item = this.items[at];
      if (item !== undefined) table.put(item, this.marks[3 * at + 1], this.marks[3 * at + 2]);
    }
    return table;
  }

  /** The table once it has this new item: itself, a larger one, or null. */
  with(item) {
    if (!cpythonHash(item)) return null;
    return this.put(item, halves[0], halves[1]) && this.isCrowded(0) ? this.resized() : this;
  }

  remove(item) {
    const near = cpythonHash(item) ? this.slotOf(item, halves[0], halves[1], true) : 0;
    // An item whose hash has changed since it was stored is no longer on its path.
    const at = this.holds(near, item) ? near : this.items.indexOf(item);
    this.items[at] = undefined;
    this.marks[3 * at] = GONE;
    this.used--;
  }

  copy() {
    return Object.assign(new Table(0), this, { items: this.items.slice(), marks: this.marks.slice() });
  }
}

class Walk {
  constructor(set) {
    this.set = set;
    this.at = 0;
  }

  next() {
    const items = this.set?.$table?.items ?? [];
    while (this.at < items.length) {
      const item = items[this.at++];
      if (item !== undefined) return yielded(item);
    }
    this.set = null;
    return DONE;
  }

  [Symbol.iterator]() {
    return this;
  }
}

export class OrderedSet extends Set {
  constructor() {
    super();
    // Undefined until it is needed, and null if there can be none.
    this.$table = undefined;
    // The slot after that of the last pop().
    this.$finger = 0;
  }

  // The native Set's own, which cells.js replaces.
  $add(item) {
    super.add(item);
  }

  $delete(item) {
    return super.delete(item);
  }

  $values() {
    return super.values();
  }

  $neededTable() {
    if (this.$table !== undefined) return this.$table;
    let table = new Table(SMALLEST);
    for (const item of this.$values()) if (!(table = table.with(item))) break;
    return (this.$table = table);
  }

  add(item) {
    const size = this.size;
    this.$add(item);
    if (this.$table && this.size > size) this.$table = this.$table.with(item);
    return this;
  }

  delete(item) {
    if (!this.has(item)) return false;
    this.$neededTable()?.remove(item);
    return this.$delete(item);
  }

  clear() {
    super.clear();
    this.$table = undefined;
  }

  values() {
    return this.$neededTable() ? new Walk(this) : this.$values();
  }

  keys() {
    return this.values();
  }

  [Symbol.iterator]() {
    return this.values();
  }

  /** Before the items of a set or a dict are added, CPython makes room for all of them. */
  $reserve(count) {
    const table = count > 0 && this.$neededTable();
    if (table && table.isCrowded(count)) this.$table = table.resized((table.used + count) * 2);
  }

  /** Adds another set's items by `add(this, item)`. An empty table of the same size takes them slot for slot. */
  $merge(other, add) {
    if (other === this) return;
    this.$reserve(other.size);
    const ours = this.$table;
    const theirs = other.$neededTable();
    const isCopy = ours?.filled === 0 && ours.items.length === theirs?.items.length && theirs.filled === theirs.used;
    if (isCopy) this.$takeSlots(other, add);
    else for (const item of other) add(this, item);
  }

  /** Fills this empty set with the items of another, which keep their slots. */
  $takeSlots(other, add) {
    this.$table = null;
    for (const item of other) add(this, item);
    this.$table = other.$table?.copy() ?? null;
    return this;
  }

  /** After a difference, a table that is a quarter GONE is made anew. */
  $sweep() {
    const table = this.$table;
    if (table && table.filled - table.used > (table.items.length - 1) >> 2) this.$table = table.resized();
  }

  /** The item that pop() takes. The set must have a table, and not be empty. */
  $nextToPop() {
    const items = this.$table.items;
    let at = this.$finger & (items.length - 1);
    while (items[at] === undefined) at = (at + 1) & (items.length - 1);
    this.$finger = at + 1;
    return items[at];
  }
}
