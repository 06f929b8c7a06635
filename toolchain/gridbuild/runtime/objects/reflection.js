// Looking at objects by name: `hasattr`, `vars`, `id` and `hash`.
import { Dict } from "../containers/dict.js";
import { define, findAttribute, keyFor, setAttribute } from "../core/attributes.js";
import { toText } from "../core/coerce.js";
import { AttributeError, BaseException, NotImplementedError, PyTypeError } from "../core/errors.js";
import { hash, objectHash } from "../core/hashing.js";
import { Tuple, isInt, isStr, plain, typeName } from "../core/values.js";
import { boxedMember } from "../numbers/boxes.js";
import { setOnClass } from "./descriptors.js";

export const MISSING = /* @__PURE__ */ Symbol();

/** `getattr` with a default, which also stands in where a property or `__getattr__` raises. */
export function attributeOr(read, owner, name, fallback) {
  try {
    return read(owner, name, fallback);
  } catch (error) {
    return insteadOf(error, fallback);
  }
}

export function insteadOf(error, fallback) {
  if (fallback !== undefined && error instanceof AttributeError) return fallback;
  throw error;
}

export const canRead = (read, owner, name) => attributeOr(read, owner, name, MISSING) !== MISSING;

/**
 * Like `read`, and knows the members of built-in values too. Each of `kinds` is a test of a value's class, the names
 * that Python gives that class, and for those that the browser has, a function that reads the member.
 */
export function withBuiltIns(read, kinds) {
  const others = new Set();
  return (owner, name, fallback) => {
    if (others.has(owner?.constructor)) return read(owner, name, fallback);
    if (!kinds.some(([test]) => test(owner))) {
      if (owner?.constructor?.$name) others.add(owner.constructor);
      return read(owner, name, fallback);
    }
    const matching = kinds.filter(([test, names]) => names.includes(name) && test(owner));
    const reader = matching.map(([, , readers]) => Object.hasOwn(readers, name) && readers[name]).find(Boolean);
    if (reader) return reader(owner);
    if (matching.length === 0 || findAttribute(owner, name) !== undefined) return read(owner, name, fallback);
    if (fallback === MISSING) return null;
    throw new NotImplementedError(`'${typeName(owner)}.${name}' is not available in game code`);
  };
}

export const defineByName = (owner, name, value) => define(owner, keyFor(owner, name), value);

// The runtime's classes that have no `__dict__` in Python. `setAttribute` knows the containers.
const SEALED = /* @__PURE__ */ new Set([
  "object",
  "range",
  "slice",
  "deque",
  "bytes",
  "bytearray",
  "array",
  "int",
  "float",
  "generator",
  "dict_keys",
  "dict_values",
  "dict_items",
  "Pattern",
  "Match",
]);

/** `setattr`, where the owner may be a class. */
export function setAnyAttribute(owner, name, value, write = setAttribute) {
  if (write === setAttribute && SEALED.has(typeName(owner))) {
    throw new AttributeError(`cannot set attribute '${name}' of '${typeName(owner)}' object`);
  }
  const isClass = owner?.$class?.$name !== undefined && name !== "__name__";
  return isClass ? setOnClass(owner.prototype, keyFor(owner.prototype, name), value) : write(owner, name, value);
}

const OF_EXCEPTIONS = ["args", "__cause__", "__context__", "__suppress_context__", "__str__", "__repr__"];

/** `vars(owner)`: a dict that reads and writes the object's own attributes. */
class Namespace extends Dict {
  constructor(owner, floats) {
    super();
    this.$owner = owner;
    this.$floats = floats;
  }

  /** A property or a descriptor with a setter comes before the instance's own value. */
  $key(name) {
    const key = keyFor(this.$owner, name);
    return key in this.$owner && !Object.hasOwn(this.$owner, key) && isIntercepted(this.$owner, key)
      ? `${key}$own`
      : key;
  }

  $now() {
    const hidden = this.$owner instanceof BaseException ? OF_EXCEPTIONS : [];
    const entries = Object.entries(this.$owner).filter(([key]) => !hidden.includes(key) && !isItem(this.$owner, key));
    const names = entries.map(([key]) => key.replace(/\$(own)?$/, "")).filter((name) => !name.includes("$"));
    return new Map(names.map((name) => [name, this.get(name)]));
  }

  get(name) {
    return this.has(name) ? boxedMember(this.$owner[this.$key(name)], this.$owner, name, this.$floats) : undefined;
  }

  has(name) {
    return typeof name === "string" && Object.hasOwn(this.$owner, this.$key(name));
  }

  set(name, value) {
    define(this.$owner, this.$key(toText(name)), value);
    return this;
  }

  delete(name) {
    return this.has(name) && delete this.$owner[this.$key(name)];
  }

  clear() {
    for (const name of this.keys()) this.delete(name);
  }

  get size() {
    return this.$now().size;
  }

  keys() {
    return this.$now().keys();
  }

  values() {
    return this.$now().values();
  }

  entries() {
    return this.$now().entries();
  }

  forEach(visit) {
    this.$now().forEach(visit);
  }

  $blank() {
    return new Dict();
  }
}

const isItem = (owner, key) => Array.isArray(owner) && /^\d+$/.test(key);

function isIntercepted(owner, key) {
  let descriptor;
  for (let base = owner; descriptor === undefined; base = Object.getPrototypeOf(base)) {
    descriptor = Object.getOwnPropertyDescriptor(base, key);
  }
  return descriptor.get !== undefined && !descriptor.set?.$yields;
}

export function vars(owner, floats = {}) {
  const isBuiltIn = Array.isArray(owner) || owner instanceof Map || owner instanceof Set;
  if (Object(owner) !== owner || (isBuiltIn && !owner.constructor.$mixes)) {
    throw new PyTypeError("vars() argument must have __dict__ attribute");
  }
  if (owner.constructor?.$name === undefined || owner.constructor.$inherits || owner.$member) {
    throw new NotImplementedError(`the browser keeps no __dict__ of this '${typeName(owner)}'`);
  }
  // Here and not in the class, where a computed key would keep the class in every bundle.
  Namespace.prototype[Symbol.iterator] = Namespace.prototype.entries;
  return new Namespace(owner, floats);
}

const valueIds = /* @__PURE__ */ new Map();

/** Equal numbers and strings count as one object, as they may in CPython. */
export function id(x) {
  if (Object(x) === x) return objectHash(x);
  if (!valueIds.has(x)) valueIds.set(x, objectHash({}));
  return valueIds.get(x);
}

/** Whether CPython's hash of this differs from run to run, so that any number will do. */
function isArbitrary(x) {
  if (x instanceof Tuple) return x.some(isArbitrary);
  return isStr(x) ? plain(x) !== "" : Object(x) === x && (x.__hash__ === undefined || (x.$member && !isInt(x)));
}

/** A hash that the program can see. `isPlain` says that none of its `__hash__` methods calls `hash`. */
export function visibleHash(x, isPlain) {
  const code = hash(x);
  if (isArbitrary(x)) return code;
  const isWritten = isPlain && x?.__hash__ && !(x instanceof Set) && !x.constructor.$fields && !x.$member;
  const exact = plain(isWritten ? x.__hash__() : x);
  if (exact === "") return 0;
  if (isInt(exact)) return exact === -1 ? -2 : exact;
  throw new NotImplementedError(`the browser cannot give CPython's hash of this '${typeName(x)}'`);
}
