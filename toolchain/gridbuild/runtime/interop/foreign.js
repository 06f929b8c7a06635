// Telling JavaScript's objects and members from Python's, at run time.
//
// A three.js object can have both: a subclass written in Python adds members, and so does `mesh.speed = 2`.
import { isGenerator } from "../core/values.js";

/** An object that no Python class made, and that does not stand for a list or a generator. */
export const isForeign = (x) =>
  typeof x === "object" && x !== null && x.constructor?.$name === undefined && !Array.isArray(x) && !isGenerator(x);

/** An object that is used as a table, such as `userData` or an element's `dataset`. */
export function isRecord(x) {
  if (typeof x !== "object" || x === null) return false;
  const prototype = Object.getPrototypeOf(x);
  return prototype === Object.prototype || prototype === null || prototype[Symbol.toStringTag] === "DOMStringMap";
}

/** Whether values are converted on their way through this member. `$added` names the attributes set from outside. */
export function isForeignMember(owner, name) {
  const maker = owner?.constructor;
  if (maker?.$name !== undefined) return maker.$inherits !== undefined && maker.$inherits(owner, name);
  return isForeign(owner) && name in owner && !owner.$added?.has(name);
}

export const isWhollyPython = (x) => x?.constructor?.$name !== undefined && x.constructor.$inherits === undefined;

/** three.js objects that stand for a value, so that a copy is as good as the original. */
export const isThreeValue = (x) =>
  Boolean(x?.isVector3 ?? x?.isColor ?? x?.isEuler ?? x?.isQuaternion ?? x?.isVector2 ?? x?.isVector4);

/** Give an object a property that JavaScript's loops and JSON do not see. */
export function hide(owner, name, value) {
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  return value;
}

/** Give a class back the name that minifying took. */
export function labelled(base, name) {
  hide(base, "name", name);
  hide(base, "$isLabelled", base);
  return base;
}

/** The name of an object's class. three.js says it in a flag such as `isMesh`, or failing that in `type`. */
export function nameOf(x) {
  const maker = x.constructor;
  if (!maker || isRecord(x)) return "Record";
  if (maker.$isLabelled === maker || globalThis[maker.name] === maker) return maker.name;
  const flags = [...Object.keys(Object.getPrototypeOf(x)), ...Object.keys(x)].filter(
    (key) => /^is[A-Z]/.test(key) && x[key],
  );
  const name = typeof x.type === "string" && !x[`is${x.type}`] ? x.type : flags.at(-1)?.slice(2);
  return name ? labelled(maker, name).name : maker.name;
}
