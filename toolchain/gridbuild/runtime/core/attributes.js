// Attributes that may be missing, or whose owner's class is known only at run time.
import { AttributeError, FrozenInstanceError, NameError, PyTypeError, UnboundLocalError } from "./errors.js";
import { typeName } from "./values.js";

export function noAttribute(owner, name) {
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
  if (owner[name] !== undefined) return null;
  return owner.__getattr__ && owner.constructor.prototype !== owner
    ? owner.__getattr__(name)
    : noAttribute(owner, name);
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
  const known = bindings.get(owner) ?? bindings.set(owner, new Map()).get(owner);
  return known.get(key) ?? known.set(key, make()).get(key);
}

export function bound(owner, name) {
  const method = owner[name];
  // What a decorator hung on the method, such as `cache_clear`, shows through.
  return remembered(owner, method, () =>
    Object.assign(method.bind(owner), method.$function, {
      __name__: method.__name__,
      $signature: method.$signature,
      $count: undefined,
      $method: undefined,
      $isBound: true,
      // For deepcopy, whose copy must act on the copied owner.
      $rebind: (convert) => bound(convert(owner), name),
    }),
  );
}

export function boundRow(owner, name, method) {
  return typeof owner === "object" ? remembered(owner, name, () => method) : method;
}

/** Each use of a built-in function as a value makes one, and all must be the same. */
export const interned = (name, made) => remembered(interned, name, () => Object.assign(made, { $isBuiltIn: true }));

/** The object to look in: for a class, the prototype. */
const holderOf = (owner, name) => (owner?.$class && name !== "__name__" ? owner.prototype : owner);

const NATIVES = [Array, Map, Set, Error, Function, Object];
const nativeNames = /* @__PURE__ */ new Map();

/** Whether one of JavaScript's own classes has a member of this name. */
function mayBeNative(name) {
  const isNative = () => name === "stack" || name === "cause" || NATIVES.some((base) => name in base.prototype);
  return nativeNames.get(name) ?? nativeNames.set(name, isNative()).get(name);
}

/** Where an attribute of a Python object is kept. A name that JavaScript uses has `$` added. */
export function keyFor(owner, name) {
  if (!mayBeNative(name)) return name;
  const isNative =
    name === "stack" || name === "cause"
      ? owner instanceof Error
      : NATIVES.some((base) => owner instanceof base && name in base.prototype);
  return isNative && (`${name}$` in owner || !isSpelledPlainly(owner, name)) ? `${name}$` : name;
}

/** A class may keep a name of `Object`'s as it is, unless JavaScript itself would call that member. */
function isSpelledPlainly(owner, name) {
  const isPython = Array.isArray(owner) || owner instanceof Function || owner.constructor?.$name !== undefined;
  return !isPython || (name in Object.prototype && owner[name] !== Object.prototype[name] && name !== "constructor");
}

/** The property behind a Python name, or undefined. */
export function findAttribute(owner, name) {
  if (Object(owner) !== owner) return undefined;
  const key = keyFor(owner, name);
  return key in owner ? key : undefined;
}

export function hasAttribute(owner, name) {
  return findAttribute(holderOf(owner, name), name) !== undefined;
}

const isInstance = (x) => typeof x === "object" && x !== null && !Array.isArray(x) && !(x instanceof Error);

export function attribute(owner, name, fallback) {
  if (isInstance(owner) && Object.hasOwn(owner, name)) return owner[name] ?? null;
  const holder = holderOf(owner, name);
  const key = findAttribute(holder, name);
  if (key === undefined) {
    if (name === "__call__" && typeof owner === "function") return owner;
    if (owner?.__getattr__) return owner.__getattr__(name);
    return fallback === undefined ? noAttribute(owner, name) : fallback;
  }
  const value = holder[key] ?? null;
  if (typeof value !== "function" || !(value.$unbind || isMethod(holder, key, holder !== owner))) return value;
  return holder !== owner && value.$unbind ? value.$unbind(value) : bound(holder, key);
}

/** `attribute`, where compiled code has read the property itself so that the engine learns each place apart. */
export function attributeFound(owner, name, found, fallback) {
  return found !== undefined && typeof found !== "function" ? found : lookAgain(owner, name, found, fallback);
}

function lookAgain(owner, name, found, fallback) {
  if (found === undefined && fallback !== undefined && isInstance(owner) && !owner.__getattr__) return fallback;
  // A getter must not run twice.
  return found !== undefined && !found.$unbind && !isMethod(owner, name, false)
    ? found
    : attribute(owner, name, fallback);
}

const isPlainStore = (owner, name) =>
  isInstance(owner) && owner.constructor?.$name && !owner.constructor.$inherits && Object.hasOwn(owner, name);

/** After a write by name: if it was a plain store, notes on the class that compiled code may do the next itself. */
export function noteStore(owner, name) {
  if (isPlainStore(owner, name)) define(owner.constructor.prototype, `$stores$${name}`, owner.constructor);
  return null;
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
  if (!isPlainStore(owner, name) || owner.constructor.$frozen) return storeOtherwise(owner, name, value);
  owner[name] = value;
  return null;
}

function storeOtherwise(owner, name, value) {
  const holder = holderOf(owner, name);
  if (owner?.constructor?.$frozen) throw new FrozenInstanceError(`cannot assign to field '${name}'`);
  const isBuiltIn =
    (Array.isArray(holder) || holder instanceof Map || holder instanceof Set) && !holder.constructor.$mixes;
  if (isBuiltIn || Object(holder) !== holder || !Reflect.set(holder, keyFor(holder, name), value)) {
    throw new AttributeError(`cannot set attribute '${name}' of '${typeName(owner)}' object`);
  }
  return null;
}

export function deleteAttribute(owner, name) {
  const holder = holderOf(owner, name);
  const key = findAttribute(holder, name);
  if (holder === owner && owner?.[`${key}$delete`]) owner[`${key}$delete`]();
  else if (owner?.constructor.$frozen) throw new FrozenInstanceError(`cannot delete field '${name}'`);
  else if (key !== undefined && Object.hasOwn(holder, key)) delete holder[key];
  else noAttribute(owner, name);
}
