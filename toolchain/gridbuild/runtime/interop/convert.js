// Values on their way to and from JavaScript that has a stub.
import { dictOf } from "../containers/dict.js";
import { toList } from "../core/iteration.js";
import { border, tupleFrom } from "../core/values.js";
import { madeOfDicts } from "../numbers/boxes.js";
import { Keywords } from "../objects/calls.js";
import { classObject } from "../objects/classes.js";
import { takesNew } from "./classes.js";
import { isRecord, labelled } from "./foreign.js";

const COLLECTIONS = /^(range|deque|set|frozenset|dict_keys|dict_values|dict_items)$/;

/** Dicts become plain objects and other collections arrays, at any depth. A list with none of those is shared.
 *  The kit's vectors become those of three.js. */
export function toJs(x) {
  // A class of JavaScript's, or one derived from it, must take `new` there.
  if (typeof x === "function") return x.$class?.$isLabelled || x.$class?.$inherits ? x.$class : x;
  if (typeof x !== "object" || x === null) return x;
  if (x.$plain !== undefined) return x.$plain;
  if (Array.isArray(x)) {
    const items = x.map(toJs);
    return items.every((item, at) => Object.is(item, x[at])) ? x : (border.viewOf?.(x, items, toJs) ?? items);
  }
  const name = x.constructor?.$name;
  if (name === undefined) return x;
  if (x instanceof Map) {
    const record = Object.fromEntries([...x].map((entry) => entry.map(toJs)));
    madeOfDicts.add(record);
    return record;
  }
  return COLLECTIONS.test(name) ? toList(x).map(toJs) : (x._to_javascript?.() ?? x);
}

export const isKitValue = (x) => x?._to_javascript !== undefined;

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
const isKeyed = (x) => typeof x === "object" && x !== null && !Array.isArray(x);

export function listFromJs(item) {
  return (x) => (Array.isArray(x) ? x.map((each) => item(each)) : orNone(x));
}

export function tupleFromJs(items) {
  const convert = (each, at) => (items[items.length > 1 ? at : 0] ?? orNone)(each);
  return (x) => (Array.isArray(x) ? tupleFrom(x.map(convert)) : orNone(x));
}

export function dictFromJs(value = orNone) {
  const entries = (x) => (x instanceof Map ? [...x] : Object.entries(x));
  return (x) => (isKeyed(x) ? dictOf(entries(x).flatMap(([key, each]) => [key, value(each)])) : orNone(x));
}

export function recordFromJs(fields) {
  const entry = (x, key) => (x[key] === undefined ? [] : [key, (fields[key] ?? orNone)(x[key])]);
  return (x) => (isKeyed(x) ? dictOf(Object.keys(fields).flatMap((key) => entry(x, key))) : orNone(x));
}

/** For the result of a method such as `toJSON`, where the receiver's class was not known. */
export const dictIfRecord = (x) => (isRecord(x) ? dictFromJs()(x) : orNone(x));

/**
 * A function of JavaScript's as a Python value. The compiler makes the form from its stub: `names` are the positional
 * parameters, `callbacks` has the converters for each that takes a function, and `result` converts what comes back.
 */
export function foreignCallable(invoke, { names = "", callbacks = [], result = orNone } = {}) {
  const cross = (value, at) => (callbacks[at] ? callback(value, callbacks[at]) : toJs(value));
  const callable = (...given) => {
    const named = given.at(-1) instanceof Keywords ? given.pop().named : undefined;
    const passed = given.map(cross);
    named?.forEach((value, name) => {
      const places = names.match(/\S+/g) ?? [];
      const at = places.indexOf(name);
      // Any other keyword goes into an object of options after those.
      if (at < 0) (passed[Math.max(places.length, given.length)] ??= {})[name] = toJs(value);
      else passed[at] = cross(value, at);
    });
    return result(invoke(...passed));
  };
  callable.$signature = "* **";
  return callable;
}

const callables = /* @__PURE__ */ new WeakMap();

/** The same Python value each time, for a function or a bound method. */
export function foreignFunction(target, form) {
  if (!callables.has(target)) callables.set(target, foreignCallable(target, form));
  return callables.get(target);
}

/** What to call for a value of unknown type, which may be a class of JavaScript's that no stub names. */
export function callableAtBorder(x) {
  if (typeof x !== "function" || x.$count !== undefined || x.$class || !takesNew(x)) return x;
  return foreignCallable((...given) => new x(...given));
}

/** A class of JavaScript's as a Python value. */
export function foreignClass(base, name, form) {
  if (!Object.hasOwn(base, "$call")) {
    const construct = foreignCallable((...given) => new base(...given), form);
    Object.assign(labelled(base, name), { $call: construct, $signature: construct.$signature });
  }
  return classObject(base);
}
