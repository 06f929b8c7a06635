// Whole floats where no static type says that they are floats. There a bare whole number is an int, and 2.0 is in a box.
// Code that is typed `float` takes a box too, as it takes an IntEnum member.
import { floatRepr, itemShape, valueShape } from "../core/repr.js";
import { Tuple } from "../core/values.js";

class WholeFloat {
  static $name = "float";

  constructor(value) {
    this.$plain = value;
    this.$isFloat = true;
  }

  valueOf() {
    return this.$plain;
  }

  __str__() {
    return floatRepr(this.$plain);
  }

  __repr__() {
    return floatRepr(this.$plain);
  }
}

/** A float on its way to a place that ints share. Any other value passes. */
export const boxed = (x) => (Number.isInteger(x) ? new WholeFloat(x) : x);

/** The reverse. */
export const unboxed = (x) => (typeof x === "number" || !x?.$isFloat ? x : x.$plain);

/** The JavaScript number behind any number. */
export function numberOf(x) {
  if (typeof x === "number") return x;
  return x.$plain ?? (import.meta.bigInts && x.$big !== undefined ? x.__float__() : +x);
}

/** `convert` each float that the shape shows. Lists and dicts are changed, so nothing else may hold them yet. */
function converted(x, shape, convert) {
  if (!shape) return x;
  if (x instanceof Map) x.forEach((value, key) => x.set(key, converted(value, valueShape(shape, key), convert)));
  if (!Array.isArray(x)) return shape.f ? convert(x) : x;
  let result = x;
  for (let i = 0; i < x.length; i++) {
    const item = converted(x[i], itemShape(shape, i), convert);
    if (item === x[i]) continue;
    if (result === x && x instanceof Tuple) result = Reflect.construct(Array, x.length > 1 ? x : [null], x.constructor);
    result[i] = item;
  }
  return result;
}

export const boxedWithin = (x, shape) => converted(x, shape, boxed);
export const unboxedWithin = (x, shape) => converted(x, shape, unboxed);

const boxers = /* @__PURE__ */ new WeakMap();

/** A function that boxes the results of `target`: the same one each time. */
export function boxing(target) {
  if (!boxers.has(target))
    boxers.set(
      target,
      Object.setPrototypeOf((...given) => boxed(target(...given)), target),
    );
  return boxers.get(target);
}

/** The plain objects that have been made of dicts. No stub says anything of their members. */
export const madeOfDicts = /* @__PURE__ */ new WeakSet();

/** JavaScript's own classes share the empty name, but for those of packages, which are in `$classes`. */
function floatsOf(owner, floats) {
  const maker = owner.$class ?? owner.constructor;
  if (maker?.$name !== undefined) return floats[maker.$name];
  if (maker === Object) return madeOfDicts.has(owner) ? undefined : (floats.$records ?? floats[""]);
  return floats.$classes?.find(([base]) => owner instanceof base)?.[1] ?? floats[""];
}

/** A member of an object whose class only shows now. `floats` has, by class, the members that are or give floats. */
export function boxedMember(value, owner, name, floats) {
  const isMethod = typeof value === "function";
  if (!isMethod && !Number.isInteger(value)) return value;
  if (floatsOf(owner, floats)?.[name] !== 1) return value;
  return isMethod ? boxing(value) : new WholeFloat(value);
}
