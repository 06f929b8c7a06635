// types.SimpleNamespace.
import { Dict, filled } from "../containers/dict.js";
import { setAttribute } from "../core/attributes.js";
import { toText } from "../core/coerce.js";
import { same } from "../core/compare.js";
import { repr, showOnce } from "../core/repr.js";
import { NotImplemented } from "../core/values.js";

class SimpleNamespace {
  static $name = "SimpleNamespace";

  get __hash__() {
    return null;
  }

  __eq__(other) {
    if (!isNamespace(other)) return NotImplemented;
    const names = Object.keys(this);
    const isShared = (name) => Object.hasOwn(other, name) && same(this[name], other[name]);
    return names.length === Object.keys(other).length && names.every(isShared);
  }

  __repr__() {
    const shown = ([name, value]) => `${name.replace(/\$$/, "")}=${repr(value)}`;
    return showOnce(this, "namespace(...)", () => `namespace(${Object.entries(this).map(shown).join(", ")})`);
  }
}

export const isNamespace = (x) => x instanceof SimpleNamespace;

export function newNamespace(source, named) {
  const made = new SimpleNamespace();
  filled(new Dict(), source, named).forEach((value, name) => setAttribute(made, toText(name), value));
  return made;
}
