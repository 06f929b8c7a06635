// All that Python can ask of JavaScript.

import { takesNew } from "../../runtime/interop/classes.js";
import { ask, forwarder, isNested, itemsIfChanged, leadsToPython, row, spliceBoth, state } from "./border.mjs";
import { isRecord, noteExport } from "./kinds.mjs";
import { Realm } from "./realm.mjs";

const realms = new Map();
// For each `userData`, what each key was given in Python and what that became here.
const kept = new WeakMap();

function hide(owner, name, value) {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function forwardAttribute(owner, name, enumerable) {
  Object.defineProperty(owner, name, {
    get() {
      return ask("get", this, name);
    },
    set(value) {
      ask("set", this, name, value);
    },
    enumerable,
    configurable: true,
  });
}

/** three.js's own `clone` would drop what Python has added, and put `userData` through JSON. */
function keepAdditions(owner) {
  const { clone } = owner;
  if (typeof clone !== "function" || clone.keepsAdditions) return;
  hide(owner, "clone", Object.assign(cloneWithAdditions, { keepsAdditions: true }));

  function cloneWithAdditions(...given) {
    const data = this.userData;
    let copy;
    if (kept.has(data)) this.userData = {};
    try {
      copy = clone.apply(this, given);
    } finally {
      if (kept.has(data)) this.userData = data;
    }
    ask("method", this, "__cloned__", row([copy, kept.has(data)]));
    return copy;
  }
}

function get(owner, name) {
  const value = owner[name];
  const [stored, original] = kept.get(owner)?.get(name) ?? [];
  if (original !== undefined && Object.is(stored, value)) return original;
  return value === undefined && name in owner ? null : value;
}

const keys = (record) => Object.keys(record).filter((key) => record[key] !== undefined);
const hasKey = (record, key) => Object.hasOwn(record, key) && record[key] !== undefined;

function noted(result) {
  if (typeof result?.then === "function") state.needsTurn = true;
  return result;
}

export const operations = {
  realm(id) {
    if (!realms.has(id)) realms.set(id, new Realm(id));
    return realms.get(id);
  },
  close() {
    state.realm.close();
    realms.delete(state.realm.id);
  },
  openPage: (options) => state.realm.openPage(options),
  load: (specifier) => void state.realm.require(specifier, ""),
  wait(promise) {
    if (isNested()) throw new Error("a promise cannot be waited for within a callback");
    return promise;
  },

  value: (value) => value,
  get,
  has: (owner, name) => name in owner,
  set(owner, name, value) {
    kept.get(owner)?.delete(name);
    return Reflect.set(owner, name, value);
  },
  delete: (owner, name) => void delete owner[name],
  new: (maker, given) => new maker(...given),
  apply: (target, owner, given) => noted(Reflect.apply(target, owner ?? undefined, given)),
  invoke: (target, owner, given) => (takesNew(target) ? new target(...given) : operations.apply(target, owner, given)),
  call(owner, name, given) {
    // Python has found no method of its own, or is calling `super()`.
    let holder = owner;
    while (leadsToPython(holder[name])) holder = Object.getPrototypeOf(holder);
    if (typeof holder[name] !== "function") throw new TypeError(`${name} is not a function`);
    const result = holder[name].apply(owner, given);
    return result === owner ? result : noted(result);
  },

  list: (iterable) => row([...iterable]),
  // Python's own list as one of JavaScript's arrays.
  view: (list) => new Proxy(list, {}),
  items: itemsIfChanged,
  splice: spliceBoth,
  keys: (record) => row(keys(record)),
  hasKey,
  item: (record, key) => (hasKey(record, key) ? get(record, key) : undefined),
  entries: (table) => row((isRecord(table) || !table.entries ? Object.entries(table) : [...table.entries()]).map(row)),

  keep(owner, key, value, original) {
    const data = owner.userData;
    keepAdditions(owner);
    if (!kept.has(data)) kept.set(data, new Map());
    kept.get(data).set(key, [value, original]);
    data[key] = value;
  },
  addAttribute(owner, name) {
    keepAdditions(owner);
    forwardAttribute(owner, name, true);
  },
  subclass(Base, number, methods, attributes) {
    const Subclass = class extends Base {};
    const { prototype } = Subclass;
    // A `clone` written in Python goes in front of this one.
    Object.setPrototypeOf(prototype, Object.create(Base.prototype));
    keepAdditions(Object.getPrototypeOf(prototype));
    for (const name of attributes) forwardAttribute(prototype, name, false);
    for (const name of methods) {
      const forward = function (...given) {
        return ask("method", this, name, row(given));
      };
      hide(prototype, name, forwarder(forward));
    }
    noteExport(Subclass, `python:${number}`);
    return Subclass;
  },
};
