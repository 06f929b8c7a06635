// Attributes that may be missing, or whose owner's class is known only at run time.
import { AttributeError, FrozenInstanceError, NameError, PyTypeError, UnboundLocalError } from "./errors.js";
import { typeName } from "./values.js";

function noAttribute(owner, name) {
  throw new AttributeError(`'${typeName(owner)}' object has no attribute '${name}'`);
}

/** The slow half of reading a variable that may be unbound. */
export function unbound(value, name, isLocal) {
  if (value !== undefined) return value;
  throw isLocal
    ? new UnboundLocalError(`cannot access local variable '${name}' where it is not associated with a value`)
    : new NameError(`name '${name}' is not defined`);
}

/** The slow half of reading an attribute that may not have been set. */
export function absent(owner, name) {
  return owner[name] === undefined ? noAttribute(owner, name) : null;
}

/** A value that mypy held not to be None, and that a call may have changed since. */
export function some(value, attribute) {
  return value === null ? wasNone(attribute) : value;
}

function wasNone(attribute) {
  if (attribute !== undefined) noAttribute(null, attribute);
  throw new PyTypeError("unsupported operand: 'NoneType'");
}

/** Set an attribute without running a setter of that name. */
export function define(owner, name, value) {
  if (Object.hasOwn(owner, name)) owner[name] = value;
  else Object.defineProperty(owner, name, { value, writable: true, enumerable: true, configurable: true });
  return value;
}

const bindings = /* @__PURE__ */ new WeakMap();

/** The same function each time, so that a listener can be found and removed again. */
function remembered(owner, key, make) {
  if (!bindings.has(owner)) bindings.set(owner, new Map());
  const known = bindings.get(owner);
  if (!known.has(key)) known.set(key, make());
  return known.get(key);
}

export function bound(owner, name) {
  const method = owner[name];
  // What a decorator hung on the method, such as `cache_clear`, shows through.
  return remembered(owner, method, () =>
    Object.assign(method.bind(owner), method.$function, {
      __name__: method.__name__,
      $signature: method.$signature,
      // For deepcopy, whose copy must act on the copied owner.
      $rebind: (convert) => bound(convert(owner), name),
    }),
  );
}

export function boundRow(owner, name, method) {
  return typeof owner === "object" ? remembered(owner, name, () => method) : method;
}

/** The object to look in: for a class, the prototype. */
const holderOf = (owner, name) => (owner?.$class && name !== "__name__" ? owner.prototype : owner);

/** The property behind a Python name, or undefined. A name that JavaScript uses has `$` added. */
function findKey(owner, name) {
  if (owner === null || (typeof owner !== "object" && typeof owner !== "function")) return undefined;
  if (`${name}$` in owner) return `${name}$`;
  if (!(name in owner)) return undefined;
  // What a list, a dict or any object inherits from JavaScript is no attribute in Python.
  const isPython = Array.isArray(owner) || owner.constructor?.$name !== undefined;
  if (!isPython) return name;
  const natives = [Array, Map, Set, Error, Object].filter((base) => owner instanceof base);
  const isNative = name === "stack" ? owner instanceof Error : natives.some((base) => name in base.prototype);
  return isNative ? undefined : name;
}

export function memberKey(owner, name) {
  if (owner?.$class) return bindToClass(owner, name);
  return findKey(owner, name) ?? noAttribute(owner, name);
}

/** Let a class object answer to a static or class method. */
function bindToClass(owner, name) {
  owner[`${name}$`] = attribute(owner, name);
  return `${name}$`;
}

export function hasAttribute(owner, name) {
  return findKey(holderOf(owner, name), name) !== undefined;
}

const isInstance = (x) => typeof x === "object" && x !== null && !Array.isArray(x) && !(x instanceof Error);

export function attribute(owner, name, fallback) {
  if (isInstance(owner) && Object.hasOwn(owner, name)) return owner[name] ?? null;
  const holder = holderOf(owner, name);
  const key = findKey(holder, name);
  if (key === undefined) return fallback === undefined ? noAttribute(owner, name) : fallback;
  const value = holder[key] ?? null;
  return typeof value === "function" && isMethod(holder, key, holder !== owner) ? bound(holder, key) : value;
}

function isMethod(holder, key, isClass) {
  if (!isClass && Object.hasOwn(holder, key)) return false;
  let descriptor;
  for (let base = holder; descriptor === undefined; base = Object.getPrototypeOf(base)) {
    descriptor = Object.getOwnPropertyDescriptor(base, key);
  }
  return !descriptor.get && !descriptor.value.$class && !descriptor.value.__call__;
}

export function setAttribute(owner, name, value) {
  const holder = holderOf(owner, name);
  if (owner?.constructor?.$frozen) throw new FrozenInstanceError(`cannot assign to field '${name}'`);
  const isBuiltIn = Array.isArray(holder) || holder instanceof Map || holder instanceof Set;
  const key = findKey(holder, name) ?? (holder !== null && name in Object(holder) ? `${name}$` : name);
  if (isBuiltIn || Object(holder) !== holder || !Reflect.set(holder, key, value)) {
    throw new AttributeError(`cannot set attribute '${name}' of '${typeName(owner)}' object`);
  }
  return null;
}

export function deleteAttribute(owner, name) {
  if (owner[`${name}$delete`]) owner[`${name}$delete`]();
  else if (owner.constructor?.$frozen) throw new FrozenInstanceError(`cannot delete field '${name}'`);
  else if (Object.hasOwn(owner, name)) delete owner[name];
  else noAttribute(owner, name);
}
