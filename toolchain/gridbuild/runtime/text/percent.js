// The % operator on a string.
import { charsBetween, strChars, strLen } from "../core/code_points.js";
import { expected, toIndex, toReal } from "../core/coerce.js";
import { PyTypeError, ValueError } from "../core/errors.js";
import { ascii, itemShape, repr, str, valueShape } from "../core/repr.js";
import { Tuple, isStr, plain } from "../core/values.js";
import { toInt } from "../numbers/conversions.js";
import { truncate } from "../numbers/rounding.js";
import { characterOf, formatFloat, layOut, pad } from "./format.js";

const FIELD = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d+)?(?:\.(\*|\d*))?[hlL]?(.?)/gsu;

function wholeField(value, spec) {
  const { type } = spec;
  const base = type === "o" ? 8 : type === "x" || type === "X" ? 16 : 10;
  const number = base !== 10 ? toIndex(value) : value?.__int__ ? toInt(value) : toReal(value);
  const isLong = import.meta.bigInts && number.$big;
  const whole = isLong || (Number.isInteger(number) ? number : truncate(number));
  const text = isLong ? number.$digits(base) : BigInt(Math.abs(whole)).toString(base);
  const digits = (type === "X" ? text.toUpperCase() : text).padStart(spec.precision ?? 0, "0");
  return layOut(spec, whole < 0, spec.alternate && base !== 10 ? "0" + type : "", digits, "");
}

function textField(value, shape, { type, precision }) {
  if (type === "c") {
    if (!isStr(value)) return characterOf(toIndex(value));
    return strLen(plain(value)) === 1 ? plain(value) : expected("one character", value);
  }
  const text = (type === "s" ? str : type === "r" ? repr : ascii)(value, shape);
  return charsBetween(strChars(text), 0, precision);
}

function field(value, shape, flags, width, precision, type) {
  const left = flags.includes("-") || width < 0;
  const spec = { fill: " ", align: left ? "<" : ">", width: Math.abs(width), precision, type };
  if (/[srac]/.test(type)) return pad(textField(value, shape, spec), spec);
  if (flags.includes("0") && !left) Object.assign(spec, { fill: "0", align: "=" });
  spec.sign = flags.includes("+") ? "+" : flags.includes(" ") ? " " : "-";
  spec.alternate = flags.includes("#");
  if (/[diuoxX]/.test(type)) return wholeField(value, spec);
  if (/[eEfFgG]/.test(type)) return formatFloat(toReal(value), spec);
  throw new ValueError(`unsupported format character '${type}'`);
}

// CPython takes any such value for a mapping, which may go unused.
const isSubscriptable = (x) => Array.isArray(x) || (x?.__getitem__ && x.constructor.$name !== "deque");

export function percentFormat(text, values, shape) {
  const items = values instanceof Tuple ? values : [values];
  let used = 0;
  const take = () => {
    if (used >= items.length) throw new PyTypeError("not enough arguments for format string");
    return items[used++];
  };
  const result = plain(text).replace(FIELD, (whole, key, flags, width, precision, type) => {
    if (whole === "%%") return "%";
    if (key !== undefined && !values?.__getitem__) expected("a mapping", values);
    const room = width === "*" ? toIndex(take()) : +(width ?? 0);
    const places = precision === "*" ? Math.max(0, toIndex(take())) : precision === undefined ? undefined : +precision;
    if (type === "") throw new ValueError("incomplete format");
    if (key === undefined) {
      const shown = items === values ? itemShape(shape, used) : shape;
      return field(take(), shown, flags, room, places, type);
    }
    used = items.length;
    return field(values.__getitem__(key), valueShape(shape, key), flags, room, places, type);
  });
  if (used < items.length && (items === values || !isSubscriptable(values))) {
    throw new PyTypeError("not all arguments converted during string formatting");
  }
  return result;
}
