// Python's additions to JavaScript's objects: subclasses, attributes set from outside and `userData`, and how `clone`
// keeps them. three.js's own would run `__init__` with no arguments, drop the attributes and put `userData` through JSON.
import { Dict } from "../containers/dict.js";
import { define } from "../core/attributes.js";
import { rebuild } from "../objects/copy.js";
import { hide, isRecord, isThreeValue } from "./foreign.js";
import { jsItem, jsSetItem, recordKeys } from "./records.js";

const bases = /* @__PURE__ */ new Map();

/** What a Python class extends in place of `Base`. It knows which members of an instance are JavaScript's. */
export function subclassable(Base) {
  if (bases.has(Base)) return bases.get(Base);
  let fields;
  class Between extends Base {
    // Those of `Base` as a Python value must not be inherited.
    static $call;
    static $signature;

    constructor(...given) {
      super(...given);
      fields ??= new Set(Object.keys(this));
    }

    static $inherits(owner, name) {
      const inherited = Object.getOwnPropertyDescriptor(holderOf(Base.prototype, name) ?? {}, name);
      return fields.has(name) || (inherited !== undefined && (!inherited.value || inherited.value === owner[name]));
    }

    static $blank(...given) {
      return Reflect.construct(Base, given, this);
    }
  }
  if (Base.prototype.clone) hide(Between.prototype, "clone", keepingAdditions(Base.prototype.clone));
  bases.set(Base, Between);
  return Between;
}

function holderOf(prototype, name) {
  return prototype === null || Object.hasOwn(prototype, name) ? prototype : holderOf(Object.getPrototypeOf(prototype), name);
}

function prepare(owner) {
  if (owner.clone && !owner.constructor.$inherits && !Object.hasOwn(owner, "clone")) {
    hide(owner, "clone", keepingAdditions(owner.clone));
  }
}

/** `mesh.speed = 2`, where a mesh has no such attribute. */
export function addAttribute(owner, name, value) {
  prepare(owner);
  (owner.$added ?? hide(owner, "$added", new Set())).add(name);
  owner[name] = value;
}

export function userData(owner) {
  const record = owner.userData;
  if (record.$kept === undefined) {
    hide(record, "$kept", new Map());
    prepare(owner);
  }
  return record;
}

function keepingAdditions(clone) {
  return function (...given) {
    const { constructor: maker, userData: data } = this;
    // `clone` makes the new object with `new this.constructor()`.
    const blank = function (...passed) {
      return maker.$blank(...passed);
    };
    if (maker.$inherits) hide(this, "constructor", Object.setPrototypeOf(blank, maker));
    if (data?.$kept) this.userData = {};
    let copy;
    try {
      copy = clone.apply(this, given);
    } finally {
      if (maker.$inherits) delete this.constructor;
      if (data?.$kept) this.userData = data;
    }
    copyAdditions(this, copy);
    return copy;
  };
}

function pairParts(source, copy, twins) {
  if (source.children?.length === copy.children?.length) {
    source.children?.forEach((child, at) => pairParts(child, copy.children[at], twins));
  }
  return twins.set(source, copy);
}

/** Containers, vectors and colours are copied, a part of the original becomes that of the copy, and the rest is shared. */
function copyAdditions(source, copy) {
  const twins = pairParts(source, copy, new Map());
  const copied = (x) => {
    if (twins.has(x)) return twins.get(x);
    const remember = (made) => twins.set(x, made).get(x);
    if (Array.isArray(x) || x instanceof Dict || (x instanceof Set && x.constructor.$name)) return rebuild(x, copied, remember);
    if (isRecord(x)) return Object.assign(remember({}), Object.fromEntries(Object.entries(x).map(([key, each]) => [key, copied(each)])));
    return isThreeValue(x) ? remember(x.clone()) : x;
  };
  if (source.constructor.$inherits) {
    // three.js adds `_listeners` only when there is one.
    const own = Object.keys(source).filter((name) => !Object.hasOwn(copy, name) && name !== "_listeners");
    for (const name of own) define(copy, name, copied(source[name]));
  }
  source.$added?.forEach((name) => name in source && addAttribute(copy, name, copied(source[name])));
  if (source.userData?.$kept) {
    copy.userData = {};
    for (const key of recordKeys(source.userData)) jsSetItem(userData(copy), key, copied(jsItem(source.userData, key)));
  }
}
