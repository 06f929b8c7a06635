// Classes as values. A class object is a plain function that makes instances and shares its class's
// prototype, so it is called like any function and `instanceof` works on it.
import { eq, truth } from "../core/compare.js";
import { PyTypeError } from "../core/errors.js";
import { repr } from "../core/repr.js";
import { NotImplemented, Tuple, isFloat, typeName } from "../core/values.js";

const classObjects = /* @__PURE__ */ new Map();

function named(make, key, name) {
  make.__name__ = name;
  make.__repr__ = () => `<class '${name}'>`;
  classObjects.set(key, make);
  return make;
}

export function classObject(base) {
  // A subclass inherits the property.
  return base.$object?.$class === base ? base.$object : (classObjects.get(base) ?? newClassObject(base));
}

function newClassObject(base) {
  const make = (...given) => {
    if (base.$isAbstract) throw new PyTypeError(`Can't instantiate abstract class ${base.$name}`);
    return base.$call ? base.$call(...given) : new base(...given);
  };
  make.$class = base;
  make.prototype = base.prototype;
  if (base.$name) base.$object = make;
  named(make, base, base.$name ?? base.name);
  base.$extend?.(make);
  return make;
}

/** `int`, `list` and the like. `type(x)` may meet one first, and knows only its name. */
export function builtinClass(name, test, construct) {
  const make = classObjects.get(name) ?? named((...given) => make.$class.construct(...given), name, name);
  make.$class ??= {};
  if (test) Object.assign(make.$class, { test, construct, $signature: construct.$signature });
  return make;
}

const BUILT_IN =
  /^(int|float|tuple|dict|set|frozenset|range|slice|bytes|bytearray|array|deque|defaultdict|Counter|OrderedDict)$/;

export function classOf(x) {
  const name = typeName(x);
  const isOwn = x?.constructor?.$name !== undefined && x.$class === undefined;
  const isForeign = typeof x === "object" && x !== null && !isOwn && name !== "list" && name !== "generator";
  return (isOwn && !BUILT_IN.test(name)) || isForeign ? classObject(x.constructor) : builtinClass(name);
}

export function isInstance(x, classes) {
  if (classes instanceof Tuple) return classes.some((each) => isInstance(x, each));
  if (classes.prototype) return classes.$class === PlainObject || x instanceof classes;
  if (classes.__name__ === "float") return isFloat(x);
  return classes.$class.test ? classes.$class.test(x) : typeName(x) === classes.__name__;
}

const BUILT_IN_BASES = { bool: "int", defaultdict: "dict", Counter: "dict", OrderedDict: "dict" };

export function isSubclass(derived, classes) {
  if (classes instanceof Tuple) return classes.some((each) => isSubclass(derived, each));
  if (derived === classes || classes.$class === PlainObject) return true;
  if (classes.prototype) return derived.prototype instanceof classes;
  if (derived.prototype)
    return classes.__name__ === (derived.prototype instanceof Tuple ? "tuple" : derived.$class.$mixes);
  return BUILT_IN_BASES[derived.__name__] === classes.__name__;
}

/** Have instances of `derived` pass for those of a base that is not in their chain of prototypes. */
export function alsoExtend(derived, base) {
  if (!Object.hasOwn(base, "$mark")) {
    const mark = (base.$mark = Symbol());
    for (const holder of [base, classObject(base)]) {
      // Subclasses inherit this test, and must not share the answer.
      Object.defineProperty(holder, Symbol.hasInstance, {
        value(x) {
          return (this === holder && x?.[mark] === true) || Object.prototype.isPrototypeOf.call(this.prototype, x);
        },
      });
    }
  }
  Object.defineProperty(derived.prototype, base.$mark, { value: true, configurable: true });
}

export function decorateClass(base, decorator) {
  if (decorator(classObject(base)) !== classObject(base)) {
    throw new PyTypeError("in game code a class decorator must return the class that it was given");
  }
}

export class PlainObject {
  static $name = "object";
}

/** The root of classes with `__call__`, whose instances are functions so that they can be called as such. */
export class Callable {
  constructor() {
    if (!new.target.prototype.__call__) return;
    const instance = (...given) => instance.__call__(...given);
    delete instance.name;
    delete instance.length;
    return Object.setPrototypeOf(instance, new.target.prototype);
  }
}

/** For each comparison that a class defines: the other three, from its answer and from equality. */
const DERIVED = {
  __lt__: { __gt__: (is, same) => !is && !same(), __le__: (is, same) => is || same(), __ge__: (is) => !is },
  __le__: { __ge__: (is, same) => !is || same(), __lt__: (is, same) => is && !same(), __gt__: (is) => !is },
  __gt__: { __lt__: (is, same) => !is && !same(), __ge__: (is, same) => is || same(), __le__: (is) => !is },
  __ge__: { __le__: (is, same) => !is || same(), __gt__: (is, same) => is && !same(), __lt__: (is) => !is },
};

export function totalOrdering(decorated) {
  const { prototype } = decorated;
  const root = Object.keys(DERIVED).find((name) => prototype[name]);
  for (const [name, derive] of Object.entries(DERIVED[root])) {
    prototype[name] ??= function (other) {
      const answer = this[root](other);
      return answer === NotImplemented ? answer : derive(truth(answer), () => truth(eq(this, other)));
    };
  }
  return decorated;
}

export function fromInit(result) {
  if (result != null) throw new PyTypeError(`__init__() should return None, not '${typeName(result)}'`);
}

// What `super()` finds in `object`.
export const objectEq = (x, other) => x === other || NotImplemented;
export const objectRepr = (x) => `<${typeName(x)} object>`;
export const objectStr = (x) => repr(x);
