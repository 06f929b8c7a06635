// int(), float(), str() and their relatives.
import { noted, strLen } from "../core/code_points.js";
import { expected, intResult, toIndex, toReal } from "../core/coerce.js";
import { truth } from "../core/compare.js";
import { ValueError } from "../core/errors.js";
import { repr, str } from "../core/repr.js";
import { plain, tuple2 } from "../core/values.js";
import { binaryFraction } from "./decimal.js";
import { checkDigits } from "./long.js";
import { longBitLength } from "./long_operators.js";
import { narrow } from "./operators.js";
import { truncate } from "./rounding.js";

function digitValue(digit) {
  // The digits of every script stand in rows of ten, from zero to nine.
  let code = digit.codePointAt(0);
  let below = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(--code))) below++;
  return below % 10;
}

/** A number's text in lower-case ASCII, with no space around it. */
function normalized(text) {
  return text
    .replace(/^\p{White_Space}+|\p{White_Space}+$/gu, "")
    .replace(/[^\0-\x7f]/gu, (character) => (/\p{Nd}/u.test(character) ? digitValue(character) : "?"))
    .toLowerCase();
}

const PREFIXES = { "0b": 2, "0o": 8, "0x": 16 };

function parseWhole(text, base) {
  if (base === 10 && /^-?\d{1,15}$/.test(text)) return +text + 0;
  if (base === 16 && /^[\da-f]{1,13}$/i.test(text)) return parseInt(text, 16);
  if (base === 2 && /^[01]{1,52}$/.test(text)) return parseInt(text, 2);
  if (base < 0 || base === 1 || base > 36) throw new ValueError("int() base must be >= 2 and <= 36, or 0");
  let [, sign, digits] = /^([-+]?)(.*)$/s.exec(normalized(text));
  const prefixed = PREFIXES[digits.slice(0, 2)];
  const radix = base || prefixed || 10;
  if (prefixed === radix) digits = digits.replace(/^.._?/, "");
  const values = Array.from(digits.replaceAll("_", ""), (digit) => parseInt(digit, radix));
  const looksOctal = base === 0 && !prefixed && /^0.*[1-9]/.test(digits);
  if (!/^[^_]+(_[^_]+)*$/.test(digits) || values.includes(NaN) || looksOctal) {
    throw new ValueError(`invalid literal for int() with base ${base}: ${repr(text)}`);
  }
  if (import.meta.bigInts && (radix & (radix - 1)) !== 0) checkDigits(values.length);
  const size = values.reduce((total, value) => total * BigInt(radix) + BigInt(value), 0n);
  return narrow(sign === "-" ? -size : size);
}

export function toInt(x = 0, base) {
  if (typeof x === "string" && x.length === 1 && base === undefined && (x.charCodeAt(0) ^ 48) < 10)
    return x.charCodeAt(0) ^ 48;
  if (base === undefined && x?.__int__) return intResult("__int__", x.__int__());
  const value = plain(x);
  if (typeof value === "string") return parseWhole(value, base ?? 10);
  if (base !== undefined) expected("a str, since a base is given", x);
  if (typeof value === "number") return truncate(value);
  return x?.__index__ ? toIndex(x) : expected("a str or a number", x);
}

export function toFloat(x = 0) {
  if (typeof plain(x) !== "string") return toReal(x);
  if (/^-?\d+\.?\d*$/.test(plain(x))) return +plain(x);
  const text = normalized(plain(x)).replace(/(\d)_(?=\d)/g, "$1");
  if (/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/.test(text)) return +text;
  if (/^[-+]?inf(inity)?$/.test(text)) return text[0] === "-" ? -Infinity : Infinity;
  if (/^[-+]?nan$/.test(text)) return NaN;
  throw new ValueError(`could not convert string to float: ${repr(x)}`);
}

export const toStr = (x = "", shape) => str(x, shape);
export const toBool = (x = false) => truth(x);

function inBase(x, prefix, base) {
  if (import.meta.bigInts && x.$big) return (x.$big < 0n ? "-" : "") + prefix + x.$digits(base);
  return (x < 0 ? "-" : "") + prefix + Math.abs(x).toString(base);
}

export const bin = (x) => inBase(x, "0b", 2);
export const oct = (x) => inBase(x, "0o", 8);
export const hex = (x) => inBase(x, "0x", 16);

export function chr(code) {
  if (code < 0 || code > 0x10ffff) throw new ValueError("chr() arg not in range(0x110000)");
  return code < 0xd800 ? String.fromCharCode(code) : noted(String.fromCodePoint(code));
}

export function ord(character) {
  return strLen(character) === 1 ? character.codePointAt(0) : expected("one character", character);
}

export function intBitLength(x) {
  if (import.meta.bigInts && x.$big) return longBitLength(x);
  const size = Math.abs(x);
  return size < 2 ** 32 ? 32 - Math.clz32(size) : 64 - Math.clz32(size / 2 ** 32);
}

export function intBitCount(x) {
  if (import.meta.bigInts && x.$big) return x.$digits(2).replaceAll("0", "").length;
  let count = 0;
  for (let rest = Math.abs(x); rest > 0; rest = Math.floor(rest / 2)) count += rest & 1;
  return count;
}

export const intDenominator = () => 1;
export const numberItself = (x) => (x.$isFloat || x.$big ? x : +x);
export const numberIsInteger = (x) => x.$big !== undefined || Number.isInteger(+x);

export function numberAsRatio(x) {
  if (import.meta.bigInts && x.$big) return tuple2(x, 1);
  if (!Number.isFinite(+x)) truncate(x);
  const [top, bottom] = binaryFraction(+x);
  return tuple2(narrow(top), narrow(bottom));
}
