// Subscripts and `in`, for any receiver.
import { strItem } from "../core/code_points.js";
import { expected, toText } from "../core/coerce.js";
import { same, truth } from "../core/compare.js";
import { walk } from "../core/iteration.js";
import { isList, isStr, plain } from "../core/values.js";
import { listSet, position, seqContains, seqItem } from "./list.js";
import { Slice, delSlice, getSlice, setSlice } from "./slices.js";

export function getitem(x, key) {
  return key instanceof Slice && !x?.__getitem__ ? getSlice(x, key.start, key.stop, key.step) : itemAt(x, key);
}

/** For a key that is no slice, so that a program can do without the code for those. */
export function itemAt(x, key) {
  if (typeof x === "string" && typeof key === "number") return strItem(x, key);
  if (x?.__getitem__) return x.__getitem__(key);
  if (Array.isArray(x) || ArrayBuffer.isView(x)) return seqItem(x, key);
  return isStr(x) ? strItem(plain(x), key) : expected("something subscriptable", x);
}

export function setitem(x, key, value) {
  if (x?.__setitem__) return x.__setitem__(key, value);
  if (key instanceof Slice) return setSlice(x, key.start, key.stop, key.step, value);
  return isList(x) || ArrayBuffer.isView(x) ? listSet(x, key, value) : expected("something with item assignment", x);
}

export function delitem(x, key) {
  if (x?.__delitem__) return x.__delitem__(key);
  if (key instanceof Slice) return delSlice(x, key.start, key.stop, key.step);
  if (!isList(x)) expected("something with item deletion", x);
  x.splice(position(x, x.length, key), 1);
  return null;
}

export function contains(container, item) {
  if (typeof container === "string" && typeof item === "string") return container.includes(item);
  if (container?.__contains__) return truth(container.__contains__(item));
  if (Array.isArray(container)) return seqContains(container, item);
  if (isStr(container)) return plain(container).includes(toText(item));
  const iterator = walk(container);
  for (let step = iterator.next(); !step.done; step = iterator.next()) {
    if (same(step.value, item)) return true;
  }
  return false;
}
