// Classes with several bases, with `__new__`, or with `list` or `dict` for a base.
//
// JavaScript extends one class. The members of the others are put on a class in between, in Python's method order.
import { Dict, dictUpdateMethod } from "../containers/dict.js";
import { listClear, listExtend } from "../containers/list.js";
import { define, noAttribute } from "../core/attributes.js";
import { NotImplementedError, PyTypeError } from "../core/errors.js";
import { showItems } from "../core/repr.js";
import { tupleFrom, typeName } from "../core/values.js";
import { Keywords, bindOpen, boundBase, callCounted, counted } from "./calls.js";
import { Callable, alsoExtend, classObject } from "./classes.js";

/** `object.__new__(cls)` */
export const blankInstance = (cls) => Reflect.construct(Callable, [], cls.$class);

/** The root of classes whose arguments are matched to `__new__` and `__init__` as an instance is made. */
export class OpenObject extends Callable {
  constructor(...given) {
    super();
    const named = given.at(-1) instanceof Keywords ? given.pop().named : undefined;
    // It may change its keywords, which `__init__` must not see.
    const made = this.__new__ ? callCounted(this.__new__, [classObject(new.target), ...given], new Map(named)) : this;
    if (Object(made) !== made) throw new NotImplementedError(`in game code __new__ cannot return '${typeName(made)}'`);
    const isSkipped =
      this.__new__ && (!(made instanceof new.target) || made.__init__ === OpenObject.prototype.__init__);
    if (isSkipped) return made;
    if (named === undefined) counted(made.__init__, given.length).apply(made, given);
    else callCounted(boundBase(made.__init__, made), given, named);
    return made;
  }

  __init__(...given) {
    if (given.length > 0) throw new PyTypeError(`${typeName(this)}() takes no arguments`);
    return null;
  }
}

/** A class and its bases, in the order in which an attribute is looked for. */
function lineOf(base) {
  if (base === Function.prototype) return [];
  return Object.hasOwn(base, "$line") ? base.$line : [base, ...lineOf(Object.getPrototypeOf(base))];
}

/** Give `target` the first member of each name among these classes, unless it inherits that one already. */
function merge(target, classes) {
  const seen = new Set(["constructor"]);
  for (const { prototype } of classes) {
    for (const name of Reflect.ownKeys(prototype).filter((each) => !seen.has(each))) {
      seen.add(name);
      if (holderOf(target, name) !== prototype) Object.defineProperty(target, name, borrowed(prototype, name));
    }
  }
  return target;
}

function holderOf(object, name) {
  return object === null || Object.hasOwn(object, name) ? object : holderOf(Object.getPrototypeOf(object), name);
}

/** A class attribute may change, so it is read where it is kept. */
function borrowed(prototype, name) {
  const descriptor = Object.getOwnPropertyDescriptor(prototype, name);
  if (!("value" in descriptor) || typeof descriptor.value === "function") return descriptor;
  function set(value) {
    define(this, name, value);
  }
  // An instance's own value comes first.
  set.$yields = true;
  return { get: () => prototype[name], set, configurable: true };
}

const RECORD_STATICS = ["$fields", "$init", "$frozen"];

/** What to extend in place of `Base`, for a class whose method order goes on with `others`. */
export function mixed(Base, others) {
  class Between extends Base {}
  const chain = lineOf(Base);
  Between.$line = [...others, ...chain.filter((each) => !others.includes(each))];
  merge(Between.prototype, Between.$line);
  for (const name of RECORD_STATICS) {
    const holder = others.find((each) => Object.hasOwn(each, name));
    if (holder) Between[name] = holder[name];
  }
  for (const each of others) if (!(Base === each || Base.prototype instanceof each)) alsoExtend(Between, each);
  return Between;
}

const successors = /* @__PURE__ */ new Map();

/** What `super()` in a method of `current` looks in, which depends on the class of `self`. */
export function following(current, self) {
  const actual = self.constructor;
  if (!successors.has(actual)) successors.set(actual, new Map());
  const known = successors.get(actual);
  if (!known.has(current)) {
    const line = lineOf(actual);
    known.set(current, merge(Object.create(null), line.slice(line.indexOf(current) + 1)));
  }
  return known.get(current);
}

/** `super().name`, where `members` is from `following`. `fallback` is what `object` has by that name. */
export function inherited(members, self, name, fallback) {
  const descriptor = Object.getOwnPropertyDescriptor(members, name);
  if (descriptor?.get) return descriptor.get.call(self);
  if (descriptor) return boundBase(descriptor.value, self);
  return fallback ? fallback.bind(null, self) : noAttribute(self, name);
}

/**
 * Makes `super().name(...)` with `count` arguments an ordinary method of the class of `self`, called `link`. The class
 * is noted beside it, since a subclass inherits the link but may have another method order.
 */
export function linkSuper(current, self, name, count, link, fallback) {
  const members = following(current, self);
  const found = Object.getOwnPropertyDescriptor(members, name)?.value;
  function general(...given) {
    return callCounted(inherited(members, this, name, fallback), given);
  }
  const { prototype } = self.constructor;
  define(prototype, link, typeof found === "function" && !found.__call__ ? counted(found, count) : general);
  define(prototype, `${link}$for`, self.constructor);
}

export const doNothing = () => null;

/** What `super()` finds in `list` and `dict`. */
export const containerRepr = (x) => (x instanceof Dict ? Dict.prototype.__repr__.call(x) : `[${showItems(x)}]`);

export class ListBase extends Array {
  static $mixes = "list";
  // Slices and copies are plain lists.
  static [Symbol.species] = Array;

  constructor(...given) {
    super();
    this.__init__(...given);
  }

  __init__(iterable) {
    listClear(this);
    return iterable === undefined ? null : listExtend(this, iterable);
  }
}

export class DictBase extends Dict {
  static $mixes = "dict";

  constructor(...given) {
    super();
    this.__init__(...given);
  }

  __init__(...given) {
    return dictUpdateMethod(this, ...bindOpen("/= **", given));
  }

  $blank() {
    return new Dict();
  }
}

/** For `__bases__`, `__mro__` and `__subclasses__()`. A class that the browser has no object for is null. */
export function noteBases(base, bases, order) {
  const cls = classObject(base);
  cls.$relatives = { __bases__: bases, __mro__: [cls, ...order], __subclasses__: [] };
  for (const each of bases) each?.$relatives?.__subclasses__.push(cls);
}

export function relatives(cls, name) {
  const found = cls.$relatives?.[name];
  if (!found || found.includes(null)) throw new NotImplementedError(`the browser keeps no '${name}' of this object`);
  return name === "__subclasses__" ? () => [...found] : tupleFrom(found);
}
