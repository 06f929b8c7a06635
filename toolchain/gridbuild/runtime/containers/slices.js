// Slices of lists, tuples and strings; any other receiver is handed a slice object.
import { charsBetween, strChars } from "../core/code_points.js";
import { asInt, expected } from "../core/coerce.js";
import { sameItems } from "../core/compare.js";
import { ValueError } from "../core/errors.js";
import { hash } from "../core/hashing.js";
import { toList } from "../core/iteration.js";
import { showItems } from "../core/repr.js";
import { NotImplemented, Tuple, isList, plain, tuple3, tupleFrom } from "../core/values.js";
import { refill } from "./list.js";

export class Slice {
  static $name = "slice";

  constructor(start, stop, step) {
    this.start = start;
    this.stop = stop;
    this.step = step;
  }

  $parts() {
    return tuple3(this.start, this.stop, this.step);
  }

  __eq__(other) {
    return other instanceof Slice ? sameItems(this.$parts(), other.$parts()) : NotImplemented;
  }

  __hash__() {
    return hash(this.$parts());
  }

  __repr__() {
    return `slice(${showItems(this.$parts())})`;
  }
}

export const isSlice = (x) => x instanceof Slice;

export function slice(start, stop, step = null) {
  return stop === undefined ? new Slice(null, start, null) : new Slice(start, stop, step);
}

/** The start, stop and step that a slice means for a sequence of this length. */
export function sliceBounds(length, start, stop, step) {
  step = asInt(step) ?? 1;
  if (step === 0) throw new ValueError("slice step cannot be zero");
  const lowest = step < 0 ? -1 : 0;
  const first = resolve(asInt(start) ?? -step * Infinity, length, lowest);
  return [first, resolve(asInt(stop) ?? step * Infinity, length, lowest), step];
}

const resolve = (bound, length, lowest) =>
  bound < 0 ? Math.max(bound + length, lowest) : Math.min(bound, length + lowest);

export function sliceIndices({ start, stop, step }, length) {
  if (length < 0) throw new ValueError("length should not be negative");
  return tupleFrom(sliceBounds(length, start, stop, step));
}

function positions(length, start, stop, step) {
  const [first, end, stride] = sliceBounds(length, start, stop, step);
  const found = [];
  for (let i = first; stride > 0 ? i < end : i > end; i += stride) found.push(i);
  return found;
}

function pick(items, start, stop, step) {
  const { 0: first, 1: end, 2: stride } = sliceBounds(items.length, start, stop, step);
  const picked = [];
  for (let i = first; stride > 0 ? i < end : i > end; i += stride) picked.push(items[i]);
  return picked;
}

export function getSlice(x, start, stop, step) {
  // JavaScript's slice() treats negative and distant bounds as Python does.
  if (x?.constructor === Array && step == null) return x.slice(asInt(start) ?? 0, asInt(stop) ?? x.length);
  if (x?.constructor === Array && step === -1 && start === null && stop === null) return x.slice().reverse();
  if (x?.constructor === Tuple && step == null) {
    const first = resolve(asInt(start) ?? 0, x.length, 0);
    return tupleFrom(x, first, resolve(asInt(stop) ?? x.length, x.length, 0) - first);
  }
  if (x?.__getitem__) return x.__getitem__(new Slice(start, stop, step ?? null));
  if (Array.isArray(x)) return x instanceof Tuple ? tupleFrom(pick(x, start, stop, step)) : pick(x, start, stop, step);
  if (typeof plain(x) !== "string") expected("a sequence", x);
  const chars = strChars(plain(x));
  if (step == null) return charsBetween(chars, asInt(start) ?? 0, asInt(stop) ?? chars.length);
  // `join` takes long to start.
  return pick(chars, start, stop, step).reduce((text, each) => text + each, "");
}

export function setSlice(x, start, stop, step, values) {
  if (x?.__setitem__) return x.__setitem__(new Slice(start, stop, step ?? null), values);
  if (!isList(x)) expected("a list", x);
  const items = toList(values);
  const [first, end, stride] = sliceBounds(x.length, start, stop, step);
  if (stride === 1 && items.length === end - first) {
    for (let i = 0; i < items.length; i++) x[first + i] = items[i];
    return null;
  }
  if (stride === 1) {
    for (let i = Math.max(first, end); i < x.length; i++) items.push(x[i]);
    for (let i = 0; i < items.length; i++) x[first + i] = items[i];
    x.length = first + items.length;
    return null;
  }
  const places = positions(x.length, start, stop, step);
  if (places.length !== items.length) {
    throw new ValueError(`attempt to assign ${items.length} items to an extended slice of size ${places.length}`);
  }
  places.forEach((place, i) => (x[place] = items[i]));
  return null;
}

export function delSlice(x, start, stop, step) {
  if (x?.__delitem__) return x.__delitem__(new Slice(start, stop, step ?? null));
  if (!isList(x)) expected("a list", x);
  const [first, end, stride] = sliceBounds(x.length, start, stop, step);
  if (stride === 1) x.splice(first, end - first);
  else {
    const dropped = new Set(positions(x.length, start, stop, step));
    const kept = x.filter((_, i) => !dropped.has(i));
    refill(x, kept);
  }
  return null;
}
