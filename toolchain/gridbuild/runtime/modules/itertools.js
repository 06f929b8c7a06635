// The parts of itertools that would be generators on top of generators in the dialect, at three times the cost.
import { iter } from "../builtins/iterators.js";
import { same } from "../core/compare.js";
import { walk } from "../core/iteration.js";
import { tuple2, tupleFrom } from "../core/values.js";

/** Its `take` gives undefined at the end. */
class Taker {
  next() {
    const value = this.take();
    return { done: value === undefined, value };
  }

  $toList() {
    const items = [];
    for (let item = this.take(); item !== undefined; item = this.take()) items.push(item);
    return items;
  }

  [Symbol.iterator]() {
    return this;
  }
}

class Groups extends Taker {
  static $name = "groupby";

  constructor(iterable, key) {
    super();
    this.items = walk(iter(iterable));
    this.key = key;
    // The item that has been read but not handed out, and its key.
    this.item = this.rank = undefined;
    this.wanted = undefined;
    this.current = null;
  }

  peek() {
    if (this.item !== undefined) return true;
    const step = this.items.next();
    if (step.done) return false;
    this.rank = this.key ? (0, this.key)(step.value) : step.value;
    this.item = step.value;
    return true;
  }

  take() {
    this.current = null;
    while (this.peek()) {
      if (this.wanted === undefined || !same(this.wanted, this.rank)) {
        return tuple2((this.wanted = this.rank), (this.current = new Group(this)));
      }
      this.item = undefined;
    }
  }
}

class Group extends Taker {
  static $name = "_grouper";

  constructor(groups) {
    super();
    this.groups = groups;
  }

  take() {
    const { groups } = this;
    if (groups.current !== this || !groups.peek() || !same(groups.wanted, groups.rank)) return undefined;
    const { item } = groups;
    groups.item = undefined;
    return item;
  }
}

class LongestZip extends Taker {
  static $name = "zip_longest";

  constructor(iterables, filler) {
    super();
    this.sources = iterables.map((each) => walk(iter(each)));
    this.left = iterables.length;
    this.filler = filler;
  }

  take() {
    const { sources } = this;
    const row = tupleFrom(sources);
    for (let at = 0; at < sources.length && this.left > 0; at++) {
      const step = sources[at]?.next();
      if (step?.done) {
        sources[at] = null;
        this.left--;
      }
      row[at] = sources[at] ? step.value : this.filler;
    }
    return this.left > 0 ? row : undefined;
  }
}

export const groupby = (iterable, key) => new Groups(iterable, key);
export const zipLongest = (iterables, filler = null) => new LongestZip(iterables, filler);
