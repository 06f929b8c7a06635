// Class attributes that do something when they are read: functions, which become methods, and descriptors.
import { define } from "../core/attributes.js";
import { AttributeError } from "../core/errors.js";
import { typeName } from "../core/values.js";
import { asMethod, partial } from "./calls.js";
import { classObject } from "./classes.js";

const isFunction = (x) =>
  typeof x === "function" && !x.$class && !x.__call__ && !x.$isBound && !x.$isBuiltIn && !x.$method;

/** Store a class attribute. A descriptor becomes an accessor, which keeps the instance's own value as `name$own`. */
export function setOnClass(prototype, key, value) {
  if (!value?.__get__ && !value?.__set__) {
    const stored = isFunction(value) ? asMethod(value) : (value?.$method ?? value);
    Object.defineProperty(prototype, key, { value: stored, writable: true, enumerable: true, configurable: true });
    return null;
  }
  Object.defineProperty(prototype, key, {
    get() {
      if (!value.__get__) return this[`${key}$own`] ?? value;
      const isClass = this.constructor.prototype === this;
      return value.__get__(isClass ? null : this, classObject(this.constructor));
    },
    set(given) {
      if (value.__set__) value.__set__(this, given);
      else define(this, key, given);
    },
    configurable: true,
  });
  Object.getOwnPropertyDescriptor(prototype, key).set.$yields = !value.__set__;
  if (value.__delete__) {
    prototype[`${key}$delete`] = function () {
      value.__delete__(this);
    };
  }
  return null;
}

/** What Python does to these attributes once a class's body has run. Each is a pair of its name and its key. */
export function settleAttributes(base, attributes) {
  const values = attributes.map(([, key]) => base.prototype[key]);
  attributes.forEach(([, key], at) => setOnClass(base.prototype, key, values[at]));
  attributes.forEach(([name], at) => values[at]?.__set_name__?.(classObject(base), name));
}

class Property {
  static $name = "property";

  constructor(fget = null, fset = null, fdel = null) {
    Object.assign(this, { fget, fset, fdel });
  }

  $use(accessor, role, owner, ...given) {
    if (accessor === null) throw new AttributeError(`property of '${typeName(owner)}' object has no ${role}`);
    return accessor(owner, ...given);
  }

  __get__(owner) {
    return owner === null ? this : this.$use(this.fget, "getter", owner);
  }

  __set__(owner, value) {
    return this.$use(this.fset, "setter", owner, value);
  }

  __delete__(owner) {
    return this.$use(this.fdel, "deleter", owner);
  }

  getter(fget) {
    return new Property(fget, this.fset, this.fdel);
  }

  setter(fset) {
    return new Property(this.fget, fset, this.fdel);
  }

  deleter(fdel) {
    return new Property(this.fget, this.fset, fdel);
  }
}

export const newProperty = (fget, fset, fdel) => new Property(fget, fset, fdel);
export const newStaticMethod = (callable) => ({ __get__: () => callable });
export const newClassMethod = (callable) => ({ __get__: (_, cls) => partial([callable, cls]) });
