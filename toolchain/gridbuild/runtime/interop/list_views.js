// A list is shared with JavaScript, which must not meet the boxes of its whole floats. So it gets a live view.
import { border, Tuple } from "../core/values.js";
import { boxed, madeOfDicts, unboxed } from "../numbers/boxes.js";

// The view of each list, and the list behind each view.
const views = /* @__PURE__ */ new WeakMap();
const lists = /* @__PURE__ */ new WeakMap();

/** Whether `converted` differs from it by boxes alone, at any depth. */
function differsByBoxes(item, converted) {
  if (Object.is(unboxed(item), converted) || lists.has(converted)) return true;
  return item instanceof Tuple && item.every((each, at) => differsByBoxes(each, converted[at]));
}

/** There is one only if `items`, which are the list's own converted, differ from those by boxes alone. */
function viewOf(list, items, convert) {
  if (list instanceof Tuple || !list.every((item, at) => differsByBoxes(item, items[at]))) return undefined;
  if (!views.has(list)) {
    const view = new Proxy(list, {
      get: (_, key) => (Object.hasOwn(list, key) ? convert(list[key]) : list[key]),
      // As under CPython, a number that JavaScript stores among floats is a float.
      set: (_, key, value) => Reflect.set(list, key, key === "length" ? value : (lists.get(value) ?? boxed(value))),
    });
    views.set(list, view);
    lists.set(view, list);
  }
  return views.get(list);
}

/** An argument of `postMessage` or `structuredClone`, which refuse a proxy. */
export function withoutViews(x) {
  if (Array.isArray(x)) return Array.from(x, withoutViews);
  if (madeOfDicts.has(x)) for (const key of Object.keys(x)) x[key] = withoutViews(x[key]);
  return x;
}

/** Called first in a program that may lend such a list. */
export function lendViews() {
  Object.assign(border, { viewOf, withoutViews });
}
