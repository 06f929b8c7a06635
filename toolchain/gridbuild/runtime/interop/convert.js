// Values on their way to and from JavaScript that has a stub.
import { dictOf } from "../containers/dict.js";
import { IndexError, KeyError } from "../core/errors.js";
import { toList } from "../core/iteration.js";
import { tupleFrom } from "../core/values.js";

const COLLECTIONS = /^(range|deque|set|frozenset|dict_keys|dict_values|dict_items)$/;

/** Dicts become plain objects and other collections arrays, at any depth. A list that needs no change is shared. */
export function toJs(x) {
  if (typeof x !== "object" || x === null) return x;
  if (x.$plain !== undefined) return x.$plain;
  if (Array.isArray(x)) {
    const items = x.map(toJs);
    return items.every((item, at) => Object.is(item, x[at])) ? x : items;
  }
  const name = x.constructor?.$name;
  if (name === undefined) return x;
  if (x instanceof Map) return Object.fromEntries([...x].map(([key, value]) => [toJs(key), toJs(value)]));
  return COLLECTIONS.test(name) ? toList(x).map(toJs) : x;
}

export const orNone = (x) => x ?? null;

const callbacks = /* @__PURE__ */ new WeakMap();

/** A function that passes on only the arguments that the stub declares: the same one each time, for removing listeners. */
export function callback(target, converters) {
  if (typeof target !== "function") return toJs(target);
  if (!callbacks.has(target)) callbacks.set(target, []);
  return (callbacks.get(target)[converters.length] ??= (...given) =>
    toJs(target(...converters.map((convert, at) => (convert ?? orNone)(given[at])))));
}

// Each of these makes a converter. What is not of the expected form is passed on, for the check that follows.
const isRecord = (x) => typeof x === "object" && x !== null && !Array.isArray(x);

export function listFromJs(item) {
  return (x) => (Array.isArray(x) ? x.map((each) => item(each)) : orNone(x));
}

export function tupleFromJs(items) {
  const convert = (each, at) => (items[items.length > 1 ? at : 0] ?? orNone)(each);
  return (x) => (Array.isArray(x) ? tupleFrom(x.map(convert)) : orNone(x));
}

export function dictFromJs(value = orNone) {
  const entries = (x) => (x instanceof Map ? [...x] : Object.entries(x));
  return (x) => (isRecord(x) ? dictOf(entries(x).flatMap(([key, each]) => [key, value(each)])) : orNone(x));
}

export function recordFromJs(fields) {
  const entry = (x, key) => (x[key] === undefined ? [] : [key, (fields[key] ?? orNone)(x[key])]);
  return (x) => (isRecord(x) ? dictOf(Object.keys(fields).flatMap((key) => entry(x, key))) : orNone(x));
}

/** The property for `x[key]`, where `x` is a live record or something like an array. */
function keyOf(x, key) {
  if (typeof key === "string" || typeof x.length !== "number") return key;
  const index = key < 0 ? +key + x.length : +key;
  if (index >= 0 && index < x.length) return index;
  throw new IndexError("index out of range");
}

export function jsItem(x, key) {
  const value = x[keyOf(x, key)];
  if (value === undefined || (typeof value === "function" && value === Object.prototype[key])) throw new KeyError(key);
  return value;
}

export const jsHas = (x, key) => (typeof x.length === "number" ? [...x].includes(key) : Object.hasOwn(x, key));

export function jsSetItem(x, key, value) {
  x[keyOf(x, key)] = value;
}

export function jsDeleteItem(x, key) {
  jsItem(x, key);
  delete x[key];
}
