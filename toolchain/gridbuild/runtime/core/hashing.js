// Hashes, and how a Map or a Set finds the key it holds that is equal to another.
//
// Strings, numbers, None and objects that are equal only to themselves are keys as they are. For the rest a
// container has two side tables, each made when first needed: `$aliases`, from a number or string to the bool
// or enum member that stands for it, and `$index`, which finds a key by its hash.
import { intResult } from "./coerce.js";
import { PyTypeError } from "./errors.js";
import { KeyIndex } from "./key_index.js";
import { Tuple, plain, typeName } from "./values.js";

// Engines keep integers of this size unboxed, and a game's __hash__ can do sums on them.
const HASH_MASK = 0x3fffffff;

const identities = /* @__PURE__ */ new WeakMap();
let identityCount = 0;

function hashText(text) {
  let code = 7;
  for (let i = 0; i < text.length; i++) code = (Math.imul(code, 131) + text.charCodeAt(i)) & HASH_MASK;
  return code;
}

function hashItems(items) {
  let code = items.length;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    const part = typeof item === "number" && (item | 0) === item ? item : hash(item);
    code = (Math.imul(code, 1000003) + part) & HASH_MASK;
  }
  return code;
}

export function hash(x) {
  if (typeof x === "number") return (x | 0) === x ? x | 0 : (x ^ (x / 4294967296) ^ ((x % 1) * 1e9)) & HASH_MASK;
  if (typeof x === "string") return hashText(x);
  if (typeof x === "boolean" || x === null) return +x;
  if (x.$plain !== undefined) return hash(x.$plain);
  if (x.__hash__) return hash(intResult("__hash__", x.__hash__()));
  if (!isIndexed(x)) return objectHash(x);
  if (x.__hash__ === undefined && x instanceof Tuple) return hashItems(x);
  throw new PyTypeError(`unhashable type: '${typeName(x)}'`);
}

/** The hash of `object`, which goes by identity. */
export function objectHash(x) {
  return identities.get(x) ?? identities.set(x, ++identityCount & HASH_MASK).get(x);
}

/** Chooses the index for a container, given its first such key. See containers/cells.js. */
export const indexes = { make: () => new KeyIndex() };

const isPlainKey = (key) => typeof key === "string" || typeof key === "number";
const isAlias = (key) => typeof key === "boolean" || key?.$plain !== undefined;
const isIndexed = (key) => key !== null && (key.__hash__ !== undefined || Array.isArray(key));
const codeOf = (key) => (key.constructor === Tuple ? hashItems(key) : hash(key) & HASH_MASK);

/** What to look up in the container in place of `key`. It may be absent, and is then perhaps undefined. */
export function findKey(container, key) {
  if (isPlainKey(key)) {
    return container.$aliases === null ? key : (container.$aliases.get(key) ?? key);
  }
  return findObjectKey(container, key);
}

function findObjectKey(container, key) {
  if (key?.constructor !== Tuple) {
    if (isAlias(key)) return findKey(container, plain(key));
    if (!isIndexed(key)) return key;
  }
  const code = codeOf(key);
  return container.$index?.find(key, code);
}

export function holdsKey(container, key) {
  const held = findKey(container, key);
  // What the index finds is surely there.
  return held !== undefined && (key?.constructor === Tuple || container.has(held));
}

/**
 * The key to store under: an equal one that is already there, or `key`, which the caller must then store.
 * This may change the container's methods, so they must be read afterwards.
 */
export function claimKey(container, key) {
  return isPlainKey(key) ? findKey(container, key) : claimObjectKey(container, key);
}

function claimObjectKey(container, key) {
  if (key?.constructor !== Tuple) {
    if (isAlias(key)) return claimAlias(container, key);
    if (!isIndexed(key)) return key;
  }
  return (container.$index ??= indexes.make(container, key)).claim(key, codeOf(key));
}

function claimAlias(container, key) {
  const held = findKey(container, plain(key));
  if (container.has(held)) return held;
  (container.$aliases ??= new Map()).set(plain(key), key);
  return key;
}

/** Remove a key that `findKey` gave, and say whether it was there. */
export function removeKey(container, held) {
  if (!container.delete(held)) return false;
  if (isPlainKey(held)) return true;
  if (isAlias(held)) container.$aliases.delete(plain(held));
  else if (isIndexed(held)) container.$index.remove(held, codeOf(held));
  return true;
}

export function clearKeys(container) {
  container.clear();
  container.$aliases = container.$index = null;
  return null;
}
