// JavaScript's side of the conversation with Python, and of how values cross. border.py has the format.

import { receive, send } from "./pipe.mjs";
import { kindOf, nameOfExport } from "./kinds.mjs";

export const state = {
  // Where the request under way runs: see realm.mjs.
  realm: null,
  // Rises whenever Python code may have run, and so may have changed a list.
  epoch: 0,
  // Whether promises may be waiting for the event loop.
  needsTurn: false,
  // Downloads and the like that are sure to end.
  pending: 0,
};

// JavaScript's objects that Python holds: { id, value, count }, by id and by value.
const lent = new Map();
const lentByValue = new Map();
let lastId = 0;
// Python's objects that JavaScript holds: { id, ref, count } by id, and the same by what stands for each here.
const borrowed = new Map();
const borrowedByValue = new WeakMap();
const tuples = new WeakSet();
// What goes out with the next message: ids that are no longer held, and lists that JavaScript has changed.
let released = [];
const changed = new Set();
// What Python has given back. It is kept for one more message, as the last may name it: a callback's result, say.
let returned = [];
const encoding = new Set();
let operations;
let depth = 0;

const registry = new FinalizationRegistry((entry) => {
  if (borrowed.get(entry.id) === entry) borrowed.delete(entry.id);
  released.push(entry.id, entry.count);
});

const isPythons = (value) => borrowedByValue.has(value);
export const isNested = () => depth > 0;

function encode(value) {
  switch (typeof value) {
    case "number":
      return Number.isFinite(value) && !Object.is(value, -0)
        ? value
        : { number: Object.is(value, -0) ? "-0" : `${value}` };
    case "bigint":
      return { int: `${value}` };
    case "undefined":
      return { undefined: 0 };
    case "string":
    case "boolean":
      return value;
  }
  if (value === null) return null;
  if (isPythons(value)) return { py: borrowedByValue.get(value).id, isList: Array.isArray(value) || undefined };
  if (tuples.has(value)) return Array.from(value, encode);
  let entry = lentByValue.get(value);
  if (!entry) {
    entry = { id: ++lastId, value, count: 0 };
    lent.set(entry.id, entry);
    lentByValue.set(value, entry);
  }
  entry.count++;
  const wire = { js: entry.id, kind: kindOf(value, state.realm), name: nameOfExport(value) };
  // An array may hold itself.
  if (Array.isArray(value) && !encoding.has(value)) {
    encoding.add(value);
    entry.sent = Array.from(value);
    wire.items = entry.sent.map(encode);
    encoding.delete(value);
  }
  return wire;
}

/** Marks an array as a mere row of values, which Python gets as a tuple. */
export function row(items) {
  tuples.add(items);
  return items;
}

/** An array's items, or null if they are those that Python last got. */
export function itemsIfChanged(array) {
  const entry = lentByValue.get(array);
  if (entry.sent?.length === array.length && entry.sent.every((item, at) => Object.is(item, array[at]))) return null;
  entry.sent = Array.from(array);
  return row(entry.sent);
}

/** Python has made the same change to its own copy. */
export function spliceBoth(array, start, count, items) {
  for (const each of [array, lentByValue.get(array).sent]) {
    const tail = count === items.length ? [] : each.splice(start).slice(count);
    [...items, ...tail].forEach((item, at) => (each[start + at] = item));
  }
}

function decode(wire) {
  if (typeof wire !== "object" || wire === null) return wire;
  if (Array.isArray(wire)) return decodeAll(wire);
  if ("js" in wire) return typeof wire.js === "string" ? state.realm.exported(wire.js) : lent.get(wire.js).value;
  if ("tuple" in wire) return row(decode(wire.tuple));
  if ("new" in wire) return new (state.realm.exported(wire.new))(...decode(wire.given));
  if ("dict" in wire) return state.realm.global.Object.fromEntries(decode(wire.dict));
  if ("number" in wire) return Number(wire.number);
  if ("bytes" in wire) return new Uint8Array(Buffer.from(wire.bytes, "base64"));
  return "py" in wire ? borrow(wire) : undefined;
}

/** An array of the realm's own kind. */
function decodeAll(wires) {
  const items = new state.realm.global.Array();
  for (const wire of wires) items.push(decode(wire));
  return items;
}

function borrow(wire) {
  let entry = borrowed.get(wire.py);
  let value = entry?.ref.deref();
  if (value === undefined) {
    entry = { id: wire.py, count: 0 };
    value = STAND_INS[wire.as](entry, wire);
    entry.ref = new WeakRef(value);
    borrowed.set(entry.id, entry);
    borrowedByValue.set(value, entry);
    registry.register(value, entry);
  }
  entry.count++;
  if (wire.items) fill(entry, decode(wire.items));
  if (wire.as === "function") state.needsTurn = true;
  return value;
}

function fill(entry, items) {
  entry.epoch = state.epoch;
  if (!items) return;
  const array = entry.array.deref();
  array.length = items.length;
  items.forEach((item, at) => (array[at] = item));
}

const STAND_INS = {
  function: (entry) => {
    const target = (...given) => ask("call", target, row(given));
    return target;
  },

  // It asks for the items again when it is next used after Python has run.
  list(entry) {
    const array = new state.realm.global.Array();
    const fresh = () => {
      if (entry.epoch !== state.epoch) fill(entry, ask("items", list));
      return array;
    };
    const changing = () => (fresh(), changed.add(list), array);
    const list = new Proxy(array, {
      // A loop over the items need not come through here for each.
      get: (_, key) => (key === Symbol.iterator ? () => fresh().values() : fresh()[key]),
      has: (_, key) => key in fresh(),
      ownKeys: () => Reflect.ownKeys(fresh()),
      getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(fresh(), key),
      set: (_, key, value) => Reflect.set(changing(), key, value),
      deleteProperty: (_, key) => Reflect.deleteProperty(changing(), key),
    });
    entry.array = new WeakRef(array);
    return list;
  },

  object() {
    const get = (name) => (typeof name === "string" ? ask("get", object, name) : undefined);
    const keys = () => [...ask("keys", object)];
    const object = new Proxy(new state.realm.global.Object(), {
      get: (blank, name) => (name in blank ? blank[name] : get(name)),
      set: (_, name, value) => (ask("set", object, name, value), true),
      has: (_, name) => get(name) !== undefined,
      ownKeys: keys,
      getOwnPropertyDescriptor: (_, name) =>
        keys().includes(name) ? { value: get(name), writable: true, enumerable: true, configurable: true } : undefined,
    });
    return object;
  },

  error(_, { name, message, isExit, forPlayer }) {
    const error = Object.assign(new state.realm.global.Error(message), { name, _for_player: forPlayer });
    return Object.defineProperty(error, "constructor", { value: { name, $isExit: isExit } });
  },
};

/** A function that JavaScript may put on an object, and that Python's own call of the method passes over. */
export function forwarder(forward) {
  forwarders.add(forward);
  return forward;
}
const forwarders = new WeakSet();
export const leadsToPython = (value) => forwarders.has(value) || isPythons(value);

function post(verb, values) {
  const lists = [...changed].map((list) => [encode(list), borrowedByValue.get(list).array.deref().map(encode)]);
  const message = [verb, released, lists, ...values.map(encode)];
  changed.clear();
  released = [];
  send(message);
}

function take() {
  const [verb, ids, realm, later, ...values] = receive();
  state.realm = operations.realm(realm);
  for (const [id, name, ...given] of later) {
    try {
      decode({ js: id })[name](...given.map(decode));
    } catch (error) {
      state.realm.global.reportError(error);
    }
  }
  for (let at = 0; at < returned.length; at += 2) {
    const entry = lent.get(returned[at]);
    if ((entry.count -= returned[at + 1]) > 0) continue;
    lent.delete(entry.id);
    lentByValue.delete(entry.value);
  }
  returned = ids;
  if (verb !== "items" && verb !== "same") state.epoch++;
  return [verb, values];
}

/** What to answer: the verb and its values. */
function attempt(verb, values) {
  try {
    return ["return", [operations[verb](...values.map(decode))]];
  } catch (error) {
    return thrown(error);
  }
}

const thrown = (error) => ["raise", [error, `${error?.name}`, `${error?.message ?? error}`, `${error?.stack}`]];

/** Have Python do something, and serve its own requests meanwhile. */
export function ask(verb, ...given) {
  const realm = state.realm;
  state.needsTurn = true;
  depth++;
  try {
    post(verb, given);
    for (;;) {
      const [answer, values] = take();
      if (answer === "return" || answer === "same") return decode(values[0]);
      if (answer === "raise") throw decode(values[0]);
      post(...attempt(answer, values));
    }
  } finally {
    depth--;
    state.realm = realm;
  }
}

const turn = () => new Promise(setImmediate);

/** Let promises go on until none has anything to do. Timers that are not yet due are not waited for. */
async function drain() {
  for (let quiet = 0; quiet < 2; quiet = state.needsTurn || state.pending ? 0 : quiet + 1) {
    state.needsTurn = false;
    await turn();
  }
}

let giveUp = () => {};
process.on("beforeExit", () => giveUp(new Error("this promise can never settle: nothing is left to happen")));

export async function serve(table) {
  operations = table;
  for (let count = 1; ; count++) {
    const [verb, values] = take();
    const realm = state.realm;
    let answer = attempt(verb, values);
    if (verb === "wait") {
      const never = new Promise((_, reject) => (giveUp = reject));
      answer = await Promise.race([answer[1][0], never]).then((value) => ["return", [value]], thrown);
    }
    // What Python has let go of is noticed only between turns.
    if (state.needsTurn || state.pending || count % 1000 === 0) await drain();
    post(...(realm.uncaught.length ? thrown(realm.uncaught.splice(0)[0]) : answer));
  }
}
