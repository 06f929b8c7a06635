// What saves need to know about values in the browser. The compiler writes the layouts: see compiler/layouts.py.

import { Tuple, isDict, isFrozenSet, isList, isSet, isTuple } from "gridbuild-runtime";

// Only a Save that is made indirectly, as through functools.partial, comes without a layout.
export function layout_of() {
  return ["json"];
}

export function kind_of(value) {
  if (value === null) return "none";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return Number.isSafeInteger(value) && !Object.is(value, -0) ? "int" : "float";
  if (typeof value === "string") return "str";
  if (isTuple(value)) return "tuple";
  if (isList(value)) return "list";
  if (isFrozenSet(value)) return "frozenset";
  if (isSet(value)) return "set";
  return isDict(value) ? "dict" : "other";
}

export function is_record(value, [, made]) {
  return value?.constructor === made;
}

export function read_field(record, name) {
  return record[name];
}

// The layout's last part names the constructor's parameters. An undefined argument takes its default.
export function make_record([, made, , parameters], names, values) {
  const record = new made(...parameters.map((name) => values[names.indexOf(name)]));
  // What was saved wins over what __post_init__ has just worked out.
  if (!(record instanceof Tuple)) names.forEach((name, index) => (record[name] = values[index]));
  return record;
}
