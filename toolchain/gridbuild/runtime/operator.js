// What the operator module adds to the generic operators.
import { toText } from "./coerce.js";
import { truth } from "./compare.js";
import { getitem } from "./items.js";
import { attribute } from "./model/attributes.js";
import { tupleFrom } from "./values.js";

export const not = (x) => !truth(x);

function getter(read, first, others) {
  if (others.length === 0) return (x) => read(x, first);
  const keys = [first, ...others];
  return (x) => tupleFrom(keys.map((key) => read(x, key)));
}

export const itemgetter = (item, items = []) => getter(getitem, item, items);

function follow(owner, steps) {
  for (let i = 0; i < steps.length; i++) owner = attribute(owner, steps[i]);
  return owner;
}

export function attrgetter(name, names = []) {
  const path = (dotted) => toText(dotted).split(".");
  return getter(follow, path(name), names.map(path));
}
