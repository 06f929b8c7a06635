// What the operator module adds to the generic operators.
import { toText } from "./coerce.js";
import { truth } from "./compare.js";
import { AttributeError } from "./errors.js";
import { getitem } from "./items.js";
import { tupleFrom, typeName } from "./values.js";

export const not = (x) => !truth(x);

function getter(read, first, others) {
  if (others.length === 0) return (x) => read(x, first);
  const keys = [first, ...others];
  return (x) => tupleFrom(keys.map((key) => read(x, key)));
}

function readAttribute(x, name) {
  const value = x?.[name];
  // A method, or a property of JavaScript's such as `length`, is not the attribute that Python would find.
  const isMethod = typeof value === "function" && !Object.hasOwn(x, name);
  if (value === undefined || isMethod || x.constructor?.$name === undefined) {
    throw new AttributeError(`'${typeName(x)}' object has no data attribute '${name}'`);
  }
  return value;
}

export const itemgetter = (item, items = []) => getter(getitem, item, items);

export function attrgetter(name, names = []) {
  const path = (dotted) => toText(dotted).split(".");
  return getter((x, steps) => steps.reduce(readAttribute, x), path(name), names.map(path));
}
