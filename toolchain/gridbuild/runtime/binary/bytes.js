// bytes and bytearray, and how they are made.
import { expected, toIndex } from "../core/coerce.js";
import { PyTypeError, ValueError } from "../core/errors.js";
import { hash } from "../core/hashing.js";
import { toList } from "../core/iteration.js";
import { isInt, isStr, isTuple, tupleFrom } from "../core/values.js";
import { Growable, Packed, bufferOf } from "./packed.js";

export const isBytes = (x) => x instanceof Bytes;
export const isByteArray = (x) => x instanceof ByteArray;
const isEither = (x) => x?.$isBinary === true;

export function toByte(x) {
  const value = typeof x === "number" && (x | 0) === x ? x : toIndex(x);
  if (value < 0 || value > 255) throw new ValueError("byte must be in range(0, 256)");
  return value;
}

/** A string with one character for each code. */
export function charactersOf(codes) {
  let text = "";
  for (let at = 0; at < codes.length; at += 4096)
    text += String.fromCharCode.apply(null, codes.subarray(at, at + 4096));
  return text;
}

/** The lowest byte of each character. */
export function codesOf(text) {
  const codes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) codes[i] = text.charCodeAt(i);
  return codes;
}

// What Unicode takes for a letter or a space, and bytes do not, is moved to where it means nothing.
const harmless = (code) => (code > 127 || (code >= 28 && code < 32) ? code + 0xe000 : code);

/** A string on which the methods of str do what those of bytes should. `codesOf` turns it back. */
export function bytesText(x) {
  if (x?.$text != null) return x.$text;
  const codes = new Uint16Array(bufferOf(x));
  for (let i = 0; i < codes.length; i++) codes[i] = harmless(codes[i]);
  return (x.$text = charactersOf(codes));
}

/** The same, for an argument that may also be one byte. */
export const needleText = (x) => (isInt(x) ? String.fromCharCode(harmless(toByte(x))) : checkedText(x));
export const checkedText = (x) => bytesText(x instanceof Packed ? x : bufferOf(x));

const holds = (bytes, x) => (isInt(x) ? bytes.$view().includes(toByte(x)) : bytesText(bytes).includes(checkedText(x)));
const ESCAPES = { "\t": "\\t", "\n": "\\n", "\r": "\\r", "\\": "\\\\", "'": "\\'" };

function literal(bytes, isQuoteEscaped) {
  const text = charactersOf(bytes.$view());
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = (sign) => ESCAPES[sign] ?? "\\x" + sign.charCodeAt(0).toString(16).padStart(2, "0");
  return (
    "b" + quote + text.replace(quote === '"' && !isQuoteEscaped ? /[^ -[\]-~]/g : /[^ -&(-[\]-~]/g, escaped) + quote
  );
}

/** `bytes % values`. The formatter is handed in, so that only a game which uses `%` carries it. */
function interpolated(bytes, percentFormat, values) {
  const letters = [];
  const template = charactersOf(bytes.$view()).replace(/%%|(%[^a-z]*)([a-z])/gi, (whole, start, letter) =>
    start && letters.push(letter) ? start + ({ b: "s", r: "a" }[letter] ?? letter) : whole,
  );
  const isText = (value, i) => /^[bs]$/.test(letters[i]) || (letters[i] === "c" && !isInt(value));
  const given = (isTuple(values) ? values : [values]).map((x, i) => (isText(x, i) ? charactersOf(bufferOf(x)) : x));
  return bytes.$like(codesOf(percentFormat(template, tupleFrom(given))));
}

export class Bytes extends Packed {
  static $name = "bytes";

  get $isBinary() {
    return true;
  }

  $like(items) {
    return new Bytes(items);
  }

  $joins(other) {
    return isEither(other);
  }

  $interpolate(percentFormat, values) {
    return interpolated(this, percentFormat, values);
  }

  __contains__(x) {
    return holds(this, x);
  }

  __hash__() {
    return hash(bytesText(this));
  }

  __repr__() {
    return literal(this, false);
  }
}

export class ByteArray extends Growable {
  static $name = "bytearray";

  get $isBinary() {
    return true;
  }

  $like(items) {
    return new ByteArray(items);
  }

  $joins(other) {
    return isEither(other);
  }

  $fit(value) {
    return toByte(value);
  }

  $listed(values) {
    return Array.from(isInt(values) ? expected("bytes or ints", values) : bytesFrom(values));
  }

  $interpolate(percentFormat, values) {
    return interpolated(this, percentFormat, values);
  }

  __contains__(x) {
    return holds(this, x);
  }

  __repr__() {
    return `bytearray(${literal(this, true)})`;
  }
}

function bytesFrom(source = 0) {
  if (source instanceof Packed) return source.$bytes().slice();
  if (isStr(source)) throw new PyTypeError("string argument without an encoding");
  if (!isInt(source) && !source?.__index__) return Uint8Array.from(toList(source), toByte);
  if (toIndex(source) < 0) throw new ValueError("negative count");
  return new Uint8Array(toIndex(source));
}

export const bytesLiteral = (text) => new Bytes(codesOf(text));
export const newBytes = (source) => source?.__bytes__?.() ?? new Bytes(bytesFrom(source));
export const newByteArray = (source) => new ByteArray(bytesFrom(source));
export const byteArrayExtend = (bytes, values) => bytes.$splice(bytes.$size, bytes.$size, bytes.$listed(values));
