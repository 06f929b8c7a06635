// json.dumps().
import { Dict } from "../containers/dict.js";
import { sorted } from "../containers/sorting.js";
import { strRepeat } from "../core/code_points.js";
import { toIndex } from "../core/coerce.js";
import { PyTypeError, ValueError } from "../core/errors.js";
import { unpack } from "../core/iteration.js";
import { itemShape, repr, valueShape } from "../core/repr.js";
import { border, isStr, plain, typeName } from "../core/values.js";

const escapeUnit = (unit) => "\\u" + unit.charCodeAt(0).toString(16).padStart(4, "0");

class Writer {
  constructor(options) {
    this.options = options;
    this.open = [];
  }

  string(text) {
    const body = text.replace(/["\\\0-\x1f]/g, (character) => JSON.stringify(character).slice(1, -1));
    return `"${this.options.ensureAscii ? body.replace(/[^ -~]/g, escapeUnit) : body}"`;
  }

  /** The text of None, a bool or a number; undefined for anything else. */
  scalar(x, shape) {
    if (x === null || typeof x === "boolean") return String(x);
    if (import.meta.bigInts && x.$big) return repr(x);
    const number = plain(x);
    if (typeof number !== "number") return undefined;
    if (Number.isFinite(number)) return x.$isFloat ? repr(x) : repr(number, number === x ? shape : undefined);
    if (!this.options.allowNan) throw new ValueError("Out of range float values are not JSON compliant");
    return String(number);
  }

  value(x, shape, margin) {
    const text = isStr(x) ? this.string(plain(x)) : this.scalar(x, shape);
    if (text !== undefined) return text;
    if (this.open.includes(x)) throw new ValueError("Circular reference detected");
    this.open.push(x);
    const result = this.compound(x, shape, margin);
    this.open.pop();
    return result;
  }

  compound(x, shape, margin) {
    const { indent, itemSeparator, fallback } = this.options;
    const inner = indent === null ? "" : margin + indent;
    const wrap = (opener, parts, closer) =>
      parts.length ? opener + inner + parts.join(itemSeparator + inner) + margin + closer : opener + closer;
    const mapping = (import.meta.border && border.asDict?.(x)) || x;
    if (mapping instanceof Dict) return wrap("{", this.members(mapping, shape, inner), "}");
    if (Array.isArray(x)) {
      const parts = x.map((item, i) => this.value(item, itemShape(shape, i), inner));
      return wrap("[", parts, "]");
    }
    if (!fallback) throw new PyTypeError(`Object of type ${typeName(x)} is not JSON serializable`);
    return this.value(fallback(x), undefined, margin);
  }

  members(dict, shape, margin) {
    const { sortKeys, skipKeys, keySeparator } = this.options;
    const parts = [];
    for (const key of sortKeys ? sorted(dict) : dict.keys()) {
      const name = isStr(key) ? plain(key) : this.scalar(key, shape?.k);
      if (name !== undefined) {
        parts.push(this.string(name) + keySeparator + this.value(dict.get(key), valueShape(shape, key), margin));
      } else if (!skipKeys) throw new PyTypeError(`keys must be str, int, float, bool or None, not ${typeName(key)}`);
    }
    return parts;
  }
}

export function jsonDumps(x, shape, ...given) {
  let [skipKeys, ensureAscii = true, allowNan = true, indent, separators, fallback, sortKeys] = given;
  indent = indent == null ? null : isStr(indent) ? plain(indent) : strRepeat(" ", toIndex(indent));
  const [itemSeparator, keySeparator] = unpack(separators ?? [indent === null ? ", " : ",", ": "], 2);
  const options = { skipKeys, ensureAscii, allowNan, indent, itemSeparator, keySeparator, fallback, sortKeys };
  return new Writer(options).value(x, shape, indent === null ? "" : "\n");
}
