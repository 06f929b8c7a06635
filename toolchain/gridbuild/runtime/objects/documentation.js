// `__doc__` and `__qualname__`, of the game's own functions and classes.
import { AttributeError } from "../core/errors.js";

export function documented(owner, name, text) {
  owner.$about = { __qualname__: name, __doc__: text };
  return owner;
}

export function documentation(x, name) {
  if (x?.__wrapped__) return documentation(x.__wrapped__, name);
  const value = (x?.$class ?? (x?.$about || name !== "__doc__" ? x : x?.constructor))?.$about?.[name];
  if (value === undefined) throw new AttributeError(`the browser keeps no '${name}' of this object`);
  return value;
}
