// Subscripts on JavaScript's objects: records, such as `userData` and `uniforms`, and those that are like arrays.
//
// A value is converted as it is stored. `userData` is the game's own, so it must give back the very dict, set or enum
// member that it was given: its hidden `$kept` maps each such key to the converted value and the original.
import { dictOf, newDict } from "../containers/dict.js";
import { toIndex, toText } from "../core/coerce.js";
import { IndexError, KeyError } from "../core/errors.js";
import { isStr } from "../core/values.js";
import { AbstractMutableMapping } from "../objects/abstract.js";
import { bindOpen } from "../objects/calls.js";
import { toJs } from "./convert.js";
import { isRecord } from "./foreign.js";

function indexIn(items, key) {
  const given = toIndex(key);
  const index = given < 0 ? given + items.length : given;
  if (index >= 0 && index < items.length) return index;
  throw new IndexError("index out of range");
}

export const isArrayLike = (x) => typeof x.length === "number" && !isRecord(x);

export function jsItem(x, key) {
  if (typeof key !== "string" && isArrayLike(x)) return x[indexIn(x, key)];
  const value = typeof key === "string" || isStr(key) ? x[key] : undefined;
  if (value === undefined || (typeof value !== "number" && !Object.hasOwn(x, key) && key in Object.prototype)) {
    throw new KeyError(key);
  }
  const kept = x.$kept?.get(toText(key));
  return kept && kept[0] === value ? kept[1] : value;
}

export function jsHas(x, key) {
  if (isArrayLike(x)) return Array.prototype.includes.call(x, toJs(key));
  return isStr(key) && Object.hasOwn(x, key) && x[key] !== undefined;
}

export function jsSetItem(x, key, value) {
  const stored = toJs(value);
  const property = typeof key !== "string" && isArrayLike(x) ? indexIn(x, key) : toText(key);
  if (property === "__proto__") throw new KeyError(key);
  x[property] = stored;
  if (stored !== value) x.$kept?.set(property, [stored, value]);
  else x.$kept?.delete(property);
  return null;
}

export function jsDeleteItem(x, key) {
  jsItem(x, key);
  x.$kept?.delete(toText(key));
  delete x[key];
  return null;
}

export const recordKeys = (record) => Object.keys(record).filter((key) => record[key] !== undefined);

/** A new dict with the record's items. */
export const recordAsDict = (record) => dictOf(recordKeys(record).flatMap((key) => [key, jsItem(record, key)]));

/** What gives a record `get`, `items` and the other methods of a dict. */
class RecordMethods extends AbstractMutableMapping {
  static $name = "Record";

  __init__(record) {
    this.$record = record;
  }

  __getitem__(key) {
    return jsItem(this.$record, key);
  }

  __setitem__(key, value) {
    return jsSetItem(this.$record, key, value);
  }

  __delitem__(key) {
    return jsDeleteItem(this.$record, key);
  }

  __contains__(key) {
    return jsHas(this.$record, key);
  }

  __iter__() {
    return recordKeys(this.$record).values();
  }

  __len__() {
    return recordKeys(this.$record).length;
  }

  __repr__() {
    return this.copy().__repr__();
  }

  // The base's would make an exception for each missing key.
  get(key, fallback = null) {
    return this.__contains__(key) ? this.__getitem__(key) : fallback;
  }

  copy() {
    return recordAsDict(this.$record);
  }

  update(...given) {
    const [source, named] = bindOpen("/= **", given);
    super.update(source === undefined ? named : newDict(source, named));
    return null;
  }
}

/** The object on which to call `x.name(...)`, where `name` is a method of a dict. */
export function withDictMethods(x, name) {
  if (!isRecord(x) || (!x.$kept && typeof x[name] === "function")) return x;
  // Not beside the class, where it would keep the class in every bundle.
  RecordMethods.prototype.update.$signature = "/= **";
  return new RecordMethods(x);
}
