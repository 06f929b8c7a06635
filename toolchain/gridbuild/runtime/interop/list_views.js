// A list is shared with JavaScript, which must not meet the boxes of its whole floats. So it gets a live view.
import { Tuple } from "../core/values.js";
import { boxed, madeOfDicts, unboxed } from "../numbers/boxes.js";

// The view of each list, and the list behind each view.
const views = /* @__PURE__ */ new WeakMap();
const lists = /* @__PURE__ */ new WeakMap();

/** Whether `converted` differs from it by boxes alone, at any depth. */
function differsByBoxes(item, converted) {
  if (Object.is(unboxed(item), converted) || lists.has(converted)) return true;
  return item instanceof Tuple && item.every((each, at) => differsByBoxes(each, converted[at]));
}

export const needsView = (list, items) =>
  !(list instanceof Tuple) &&
  list.some((item, at) => !Object.is(item, items[at])) &&
  list.every((item, at) => differsByBoxes(item, items[at]));

export function viewOf(list, convert) {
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
