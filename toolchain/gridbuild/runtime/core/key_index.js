// A hash table of the keys that a Map or a Set cannot find by itself, such as tuples. A second Map would
// take twice as long.
import { same, sameItems } from "./compare.js";
import { Tuple } from "./values.js";

const isSameKey = (a, b) => (a.constructor === Tuple && b.constructor === Tuple ? sameItems(a, b) : same(a, b));

export class KeyIndex {
  constructor() {
    this.allocate(4);
  }

  /** `slots` has a hash at each even place and its key, or null, after it. A key sits at or soon after its home. */
  allocate(bits) {
    this.slots = new Array(1 << bits).fill(null);
    this.shift = 32 - bits;
    this.count = 0;
  }

  home(code) {
    return (Math.imul(code, 0x9e3779b1) >>> this.shift) & ~1;
  }

  /** The place of an equal key, or else the empty one where it would go. */
  placeOf(key, code, isNew) {
    const slots = this.slots;
    let at = this.home(code);
    while (slots[at + 1] !== null && (isNew || slots[at] !== code || !isSameKey(slots[at + 1], key))) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }

  find(key, code) {
    return this.slots[this.placeOf(key, code) + 1] ?? undefined;
  }

  /** The equal key that is already here; or `key`, which is then added. */
  claim(key, code, isNew) {
    const slots = this.slots;
    const at = this.placeOf(key, code, isNew);
    if (slots[at + 1] !== null) return slots[at + 1];
    slots[at] = code;
    slots[at + 1] = key;
    if (++this.count * 3 > slots.length) this.grow();
    return key;
  }

  grow() {
    const old = this.slots;
    this.allocate(33 - this.shift);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1] !== null) this.claim(old[at + 1], old[at], true);
  }

  remove(key, code) {
    const slots = this.slots;
    const mask = slots.length - 1;
    let gap = this.placeOf(key, code);
    // A key whose hash has changed since it was stored is no longer near its home.
    if (slots[gap + 1] !== key) gap = slots.indexOf(key) - 1;
    // No key may be left with a gap between it and its home.
    for (let at = (gap + 2) & mask; slots[at + 1] !== null; at = (at + 2) & mask) {
      if (((at - this.home(slots[at])) & mask) >= ((at - gap) & mask)) {
        slots[gap] = slots[at];
        slots[gap + 1] = slots[at + 1];
        gap = at;
      }
    }
    slots[gap + 1] = null;
    this.count--;
  }
}
