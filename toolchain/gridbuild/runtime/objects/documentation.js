// `__doc__` and `__qualname__`, of the game's own functions and classes.
import { AttributeError } from "../core/errors.js";

export function documented(owner, name, text) {
  owner.$about = { __qualname__: name, __doc__: text };
  return owner;
}

/** What an assignment to one of the two stores in. */
export function writtenAbout(x) {
  const owner = x.$class ?? x;
  return Object.hasOwn(owner, "$written") ? owner.$written : (owner.$written = {});
}

export function documentation(x, name) {
  const owner = Object(x?.$class ?? x);
  if (Object.hasOwn(owner, "$written") && name in owner.$written) return owner.$written[name];
  if (x?.__wrapped__) return documentation(x.__wrapped__, name);
  const value = (x?.$class ?? (x?.$about || name !== "__doc__" ? x : x?.constructor))?.$about?.[name];
  if (value === undefined) throw new AttributeError(`the browser keeps no '${name}' of this object`);
  return value;
}
