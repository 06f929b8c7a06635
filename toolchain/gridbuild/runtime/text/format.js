// format(): the format-spec language.
import { charsBetween, noted, strChars, strLen, strRepeat } from "../core/code_points.js";
import { OverflowError, PyTypeError, ValueError } from "../core/errors.js";
import { floatRepr, str, textResult } from "../core/repr.js";
import { isWhole, plain, typeName } from "../core/values.js";
import { formatFixed, isNegative, significantDigits } from "../numbers/decimal.js";

const SPEC = /^(?:(.)?([<>=^]))?([-+ ])?(z)?(#)?(0)?(\d+)?([,_])?(?:\.(?=[\d,_])(\d+)?([,_])?)?(.)?$/su;

function badSpec(spec, kind) {
  throw new ValueError(`Invalid format specifier '${spec.text}' for object of type '${kind}'`);
}

// A game formats with the same few specs on every frame.
const textSpecs = /* @__PURE__ */ new Map();
const numberSpecs = /* @__PURE__ */ new Map();

function specOf(text, kind, known) {
  let spec = known.get(text);
  if (spec === undefined) {
    if (known.size > 200) known.clear();
    known.set(text, (spec = parseSpec(text, kind)));
  }
  return spec;
}

function parseSpec(text, kind) {
  const parts = SPEC.exec(text) ?? badSpec({ text }, kind);
  const [, fill, align, sign, noNegativeZero, alternate, zero, width, grouping, precision, fractionGrouping, type] =
    parts;
  return {
    text,
    fill: fill ?? (zero ? "0" : " "),
    align: align ?? (kind === "str" ? "<" : zero ? "=" : ">"),
    sign,
    noNegativeZero,
    alternate,
    width: +(width ?? 0),
    grouping,
    precision: precision && +precision,
    fractionGrouping,
    type: type ?? "",
  };
}

export function pad(text, { fill, align, width }) {
  const room = width - strLen(text);
  if (room <= 0) return text;
  const before = align === "<" ? 0 : align === "^" ? room >> 1 : room;
  return strRepeat(fill, before) + text + strRepeat(fill, room - before);
}

function group(digits, separator, size, width) {
  let text = "";
  // Zeros that pad a number are grouped like its digits.
  for (let done = 0; done < digits.length || text.length < width; done++) {
    if (done > 0 && done % size === 0) text = separator + text;
    text = (digits[digits.length - 1 - done] ?? "0") + text;
  }
  return text;
}

/** Lay out a number: its sign and prefix, its whole digits, and whatever follows those. */
export function layOut(spec, negative, prefix, digits, rest) {
  const head = (negative ? "-" : spec.sign === "-" ? "" : (spec.sign ?? "")) + prefix;
  if (spec.grouping && digits) {
    const width = spec.fill === "0" && spec.align === "=" ? spec.width - head.length - rest.length : 0;
    digits = group(digits, spec.grouping, /[boxX]/.test(spec.type) ? 4 : 3, width);
  }
  if (spec.align !== "=") return pad(head + digits + rest, spec);
  return head + pad(digits + rest, { ...spec, width: spec.width - head.length });
}

export function characterOf(code) {
  if (code < 0 || code > 0x10ffff) throw new OverflowError("%c arg not in range(0x110000)");
  return code < 0xd800 ? String.fromCharCode(code) : noted(String.fromCodePoint(code));
}

const BASES = { "": 10, d: 10, n: 10, b: 2, o: 8, x: 16, X: 16, c: 0 };

function formatInt(x, spec) {
  const { type, grouping } = spec;
  const base = BASES[type];
  const badGrouping =
    (grouping && (type === "n" || type === "c" || (grouping === "," && base !== 10))) ||
    (spec.fractionGrouping && type === "n");
  if (spec.precision !== undefined || spec.noNegativeZero || badGrouping) badSpec(spec, "int");
  if (type === "c") return spec.sign || spec.alternate ? badSpec(spec, "int") : pad(characterOf(x), spec);
  const isLong = import.meta.bigInts && x.$big;
  const digits = isLong ? x.$digits(base) : base === 10 ? "" + Math.abs(x) : Math.abs(x).toString(base);
  const prefix = spec.alternate && base !== 10 ? "0" + type : "";
  return layOut(spec, (isLong || x) < 0, prefix, type === "X" ? digits.toUpperCase() : digits, "");
}

function scientific(digits, exponent) {
  const power = String(Math.abs(exponent)).padStart(2, "0");
  return `${digits[0]}${digits.length > 1 ? "." : ""}${digits.slice(1)}e${exponent < 0 ? "-" : "+"}${power}`;
}

/** The type `g`, and no type with a precision, which also keeps one digit after the point. */
function general(size, precision, { type, alternate }) {
  const count = Math.max(precision, 1);
  const [digits, exponent] = significantDigits(size, count);
  if (exponent < -4 || exponent >= (type ? count : count - 1)) {
    return scientific(alternate ? digits : digits.replace(/(?!^)0+$/, ""), exponent);
  }
  const text = formatFixed(size, count - 1 - exponent);
  if (alternate || !text.includes(".")) return text;
  return text.replace(/0+$/, "").replace(/\.$/, type ? "" : ".0");
}

function floatBody(size, spec) {
  const type = spec.type.toLowerCase();
  const precision = spec.precision ?? 6;
  if (!Number.isFinite(size) || (!type && spec.precision === undefined)) return floatRepr(size);
  if (type === "f" || type === "%") return formatFixed(size, precision);
  return type === "e" ? scientific(...significantDigits(size, precision + 1)) : general(size, precision, spec);
}

export function formatFloat(x, spec) {
  const { type } = spec;
  if (type === "f" && x > 0 && !spec.grouping && !spec.fractionGrouping && !spec.alternate) {
    return layOut(spec, false, "", formatFixed(x, spec.precision ?? 6), "");
  }
  if (!"eEfFgGn%".includes(type) || (type === "n" && (spec.grouping || spec.fractionGrouping))) badSpec(spec, "float");
  let body = floatBody(Math.abs(type === "%" ? x * 100 : x), spec);
  if (spec.alternate && !body.includes(".")) body = body.replace(/^\d+/, "$&.");
  const negative = isNegative(x) && !(spec.noNegativeZero && +body === 0);
  if (/[EFG]/.test(type)) body = body.toUpperCase();
  if (spec.fractionGrouping)
    body = body.replace(/\.\d+/, (part) => part.replace(/\d{3}(?=\d)/g, `$&${spec.fractionGrouping}`));
  const digits = /^\d*/.exec(body)[0];
  return layOut(spec, negative, "", digits, body.slice(digits.length) + (type === "%" ? "%" : ""));
}

function formatText(text, spec) {
  const numeric = spec.sign || spec.noNegativeZero || spec.alternate || spec.grouping || spec.align === "=";
  if (numeric || !"s".includes(spec.type)) badSpec(spec, "str");
  return pad(spec.precision === undefined ? text : charsBetween(strChars(text), 0, spec.precision), spec);
}

export function format(x, text = "", shape) {
  if (x?.__format__) return textResult("__format__", x.__format__(text));
  if (text === "") return str(x, shape);
  if (import.meta.bigInts && x?.$big) {
    const spec = specOf(text, "int", numberSpecs);
    return spec.type in BASES ? formatInt(x, spec) : formatFloat(x.__float__(), spec);
  }
  const value = x?.$member && !x.$showsValue ? str(x) : plain(x);
  if (typeof value === "string") return formatText(value, specOf(text, "str", textSpecs));
  if (typeof value !== "number") throw new PyTypeError(`unsupported format string passed to ${typeName(x)}.__format__`);
  const isFloat = typeof x === "number" ? shape?.f || !isWhole(x) : x.$isFloat;
  const spec = specOf(text, isFloat ? "float" : "int", numberSpecs);
  return !isFloat && spec.type in BASES ? formatInt(value, spec) : formatFloat(value, spec);
}

export function formatBuiltin(x, shape, spec) {
  return format(x, spec, shape);
}

/** A field with no format spec. */
export const plainText = (x, shape) => (x?.__format__ ? textResult("__format__", x.__format__("")) : str(x, shape));
