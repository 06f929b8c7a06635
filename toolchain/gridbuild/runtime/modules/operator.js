// What the operator module adds to the generic operators.
import { getitem } from "../containers/subscripts.js";
import { attribute } from "../core/attributes.js";
import { toText } from "../core/coerce.js";
import { truth } from "../core/compare.js";
import { tupleFrom } from "../core/values.js";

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
