// Dataclasses and named tuples. Their classes list their fields in `$fields`.
import { Dict, dictSet } from "../containers/dict.js";
import { keyFor } from "../core/attributes.js";
import { orderItems, sameItems } from "../core/compare.js";
import { PyTypeError } from "../core/errors.js";
import { hash } from "../core/hashing.js";
import { unpack } from "../core/iteration.js";
import { repr, showOnce, valueShape } from "../core/repr.js";
import { NotImplemented, Tuple, tupleFrom, typeName } from "../core/values.js";
import { bind } from "./calls.js";
import { deepcopy } from "./copy.js";

const field = (record, name) => (`${name}$` in record ? record[`${name}$`] : record[name]);

/** `shapes` are those that the class declares; `shape` may add those of its type arguments. */
export function showFields(record, names, shape, shapes) {
  const show = (name, at) => `${name}=${repr(field(record, name), shapes?.[at] ?? valueShape(shape, name))}`;
  const isNested = Object.hasOwn(record.constructor, "$within") && !(record instanceof Tuple);
  const name = (isNested ? record.constructor.$within : "") + typeName(record);
  return showOnce(record, "...", () => `${name}(${(names.match(/\S+/g) ?? []).map(show).join(", ")})`);
}

export function mixHash(code, value) {
  const part = typeof value === "number" && (value | 0) === value ? value : hash(value);
  return (Math.imul(code, 1000003) + part) & 0x3fffffff;
}

export class NamedTuple extends Tuple {
  get _fields() {
    return tupleFrom(this.constructor.$fields);
  }

  _make(items) {
    return new this.constructor(...unpack(items, this.constructor.$fields.length));
  }

  _replace(changes) {
    const names = this.constructor.$fields;
    for (const name of changes?.keys() ?? []) {
      if (!names.includes(name)) throw new PyTypeError(`got an unexpected field name: '${name}'`);
    }
    return new this.constructor(...names.map((name, at) => (changes?.has(name) ? changes.get(name) : this[at])));
  }

  _asdict() {
    return byName(this, this.constructor.$fields);
  }
}

// A named tuple that writes one comparison keeps a tuple's for the others.
export const orderTuples = (a, b, operator) => (b instanceof Tuple ? orderItems(a, b, operator) : NotImplemented);
export const tuplesDiffer = (a, b) => (b instanceof Tuple ? !sameItems(a, b) : NotImplemented);

export function replaced(record, changes) {
  if (record instanceof NamedTuple) return record._replace(changes);
  const { $fields, $init } = record.constructor;
  const named = new Map(changes);
  for (const name of $init.match(/[^\s:=]+/g) ?? []) {
    if (!named.has(name) && $fields.includes(name)) named.set(name, field(record, name));
  }
  return new record.constructor(...bind($init, [], named));
}

export const isDataclass = (x) => (x?.$class ?? x?.constructor)?.$init !== undefined;

class Field {
  static $name = "Field";

  constructor(name) {
    this.name = name;
  }
}

export const fieldsOf = (x) => tupleFrom((x.$class ?? x.constructor).$fields.map((name) => new Field(name)));

/** A deep copy in which `convert` has turned each dataclass into plain data. */
function plainData(x, convert) {
  if (Object(x) !== x) return x;
  const inner = (part) => plainData(part, convert);
  if (isDataclass(x) && !x.$class) {
    const names = x.constructor.$fields;
    return convert(
      names.map((name) => inner(x[keyFor(x, name)])),
      names,
    );
  }
  if (x instanceof NamedTuple) return x._make(x.map(inner));
  if (Array.isArray(x)) return x instanceof Tuple ? tupleFrom(x.map(inner)) : x.map(inner);
  if (!(x instanceof Dict)) return deepcopy(x);
  const copy = x.$blank();
  x.forEach((value, key) => dictSet(copy, inner(key), inner(value)));
  return copy;
}

function byName(values, names) {
  const dict = new Dict();
  names.forEach((name, at) => dict.set(name, values[at]));
  return dict;
}

export const asDict = (record) => plainData(record, byName);
export const asTuple = (record) => plainData(record, (values) => tupleFrom(values));
