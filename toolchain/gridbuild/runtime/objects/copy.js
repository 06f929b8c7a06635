// The copy module.
import { Dict, dictCopy, dictSet } from "../containers/dict.js";
import { setAdd, setCopy } from "../containers/set.js";
import { define } from "../core/attributes.js";
import { PyTypeError } from "../core/errors.js";
import { Stream } from "../core/iteration.js";
import { Tuple, tupleFrom, typeName } from "../core/values.js";

const isAtomic = (x) => x === null || x.$member || x.$isFloat || x.$big || (typeof x !== "object" && !x.__call__);
const itself = (x) => x;

export function blankLike(x) {
  const prototype = Object.getPrototypeOf(x);
  if (typeof x !== "function") return Object.create(prototype);
  const instance = (...given) => instance.__call__(...given);
  delete instance.name;
  delete instance.length;
  return Object.setPrototypeOf(instance, prototype);
}

function copyInstance(x, convert, remember) {
  // three.js's vectors, colours and the like hold only numbers.
  if (import.meta.border && x.constructor?.$name === undefined && x.clone && x.equals) return remember(x.clone());
  // An object of JavaScript's, an iterator and a view all keep state that cannot be reached.
  if (x.constructor?.$name === undefined || x instanceof Stream || x.$dict) {
    throw new PyTypeError(`cannot copy '${typeName(x)}' object`);
  }
  return copyAttributes(x, Object.keys(x), remember(blankLike(x)), convert);
}

/** An instance of a subclass of list or dict, made without running its `__init__`. */
function copyContainer(x, convert, remember) {
  const isList = Array.isArray(x);
  const copy = remember(Reflect.construct(isList ? Array : Dict, [], x.constructor));
  x.forEach((value, key) => (isList ? copy.push(convert(value)) : dictSet(copy, convert(key), convert(value))));
  const names = Object.keys(x).filter((name) => !Object.hasOwn(copy, name));
  return copyAttributes(x, names, copy, convert);
}

export function copyAttributes(x, names, copy, convert) {
  const prototype = Object.getPrototypeOf(copy);
  for (const name of names) {
    const value = convert(x[name]);
    // The class may have a setter of this name.
    if (name in copy && !Object.getOwnPropertyDescriptor(prototype, name)?.writable) define(copy, name, value);
    else copy[name] = value;
  }
  return copy;
}

/** A container or an instance like `x`, holding `convert` of each of its parts. */
export function rebuild(x, convert, remember) {
  if (x.$rebuild) return x.$rebuild(convert, remember);
  if (x instanceof Tuple) {
    const items = x.map(convert);
    if (items.every((item, i) => Object.is(item, x[i]))) return x;
    return remember(Object.setPrototypeOf(tupleFrom(items), Object.getPrototypeOf(x)));
  }
  if (x.constructor?.$mixes) return copyContainer(x, convert, remember);
  if (Array.isArray(x)) {
    const copy = remember([]);
    for (const item of x) copy.push(convert(item));
    return copy;
  }
  if (x instanceof Dict) {
    const copy = remember(x.$blank());
    for (const [key, value] of x) dictSet(copy, convert(key), convert(value));
    return copy;
  }
  if (x instanceof Set && x.constructor.$name) {
    const copy = remember(new x.constructor());
    for (const item of x) setAdd(copy, convert(item));
    return copy;
  }
  return copyInstance(x, convert, remember);
}

export function copy(x) {
  if (isAtomic(x)) return x;
  if (x.__copy__) return x.__copy__();
  if (import.meta.setOrder && x instanceof Set && x.constructor.$name) return setCopy(x);
  return x instanceof Dict && !x.constructor.$mixes ? dictCopy(x) : rebuild(x, itself, itself);
}

/** `memo` is a Dict. The copies made so far are kept beside its items, whose keys Python's types hold to be ints. */
export function deepcopy(x, memo) {
  if (isAtomic(x) && !x?.$rebind) return x;
  memo ??= new Dict();
  // A bound method or a partial follows its object to the copy.
  if (x.$rebind) return x.$rebind((owner) => deepcopy(owner, memo));
  const copies = (memo.$copies ??= new Map());
  const known = copies.get(x);
  if (known !== undefined) return known;
  if (x.constructor === Array) {
    const copy = x.slice();
    copies.set(x, copy);
    for (let i = 0; i < copy.length; i++) if (Object(copy[i]) === copy[i]) copy[i] = deepcopy(copy[i], memo);
    return copy;
  }
  const remember = (result) => {
    if (!copies.has(x)) copies.set(x, result);
    return copies.get(x);
  };
  return x.__deepcopy__ ? remember(x.__deepcopy__(memo)) : rebuild(x, (part) => deepcopy(part, memo), remember);
}
