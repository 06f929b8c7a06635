// Text and ints to bytes, and back.
import { noted } from "../core/code_points.js";
import { toText } from "../core/coerce.js";
import { LookupError, OverflowError, UnicodeError, ValueError } from "../core/errors.js";
import { repr, str } from "../core/repr.js";
import { isInt } from "../core/values.js";
import { narrow } from "../numbers/operators.js";
import { ByteArray, Bytes, charactersOf, codesOf, newByteArray, newBytes } from "./bytes.js";
import { bufferOf } from "./packed.js";

export class UnicodeDecodeError extends UnicodeError {
  static $name = "UnicodeDecodeError";
}

export class UnicodeEncodeError extends UnicodeError {
  static $name = "UnicodeEncodeError";
}

/** For UTF-8 null, and for the others what they cannot hold. */
function outsideOf(encoding) {
  if (/^(utf|u)[-_ ]?8$/i.test(encoding)) return null;
  if (/^(us[-_])?ascii$/i.test(encoding)) return /[^\0-\x7f]/gu;
  if (/^(latin[-_]?1?|l1|iso[-_]?8859[-_]1)$/i.test(encoding)) return /[^\0-\xff]/gu;
  throw new LookupError(`unknown encoding: ${encoding} (game code has utf-8, ascii and latin-1)`);
}

function substitute(errors, replacement, Failure, encoding) {
  if (errors === "ignore" || errors === "replace") return errors === "ignore" ? "" : replacement;
  if (errors !== "strict") throw new LookupError(`unknown error handler name '${errors}'`);
  throw new Failure(`'${encoding}' codec cannot convert this`);
}

export function strEncode(text, encoding = "utf-8", errors = "strict") {
  const outside = outsideOf(encoding);
  const held = text.replace(outside ?? /\p{Cs}/gu, () => substitute(errors, "?", UnicodeEncodeError, encoding));
  return new Bytes(outside ? codesOf(held) : new TextEncoder().encode(held));
}

export function bytesDecode(bytes, encoding = "utf-8", errors = "strict") {
  const outside = outsideOf(encoding);
  const mend = () => substitute(errors, "\ufffd", UnicodeDecodeError, encoding);
  const decoded = (codes) => noted(new TextDecoder("utf-8", { ignoreBOM: true }).decode(codes));
  if (outside) return charactersOf(bufferOf(bytes)).replace(outside, mend);
  const text = decoded(bufferOf(bytes));
  if (!text.includes("\ufffd")) return text;
  // The sign for a fault may also be there in its own right.
  const parts = charactersOf(bufferOf(bytes)).split("\xef\xbf\xbd");
  return parts.map((part) => decoded(codesOf(part)).replace(/\ufffd/g, mend)).join("\ufffd");
}

export const decodedIfBytes = (x, encoding) => (x?.$isBinary ? bytesDecode(x, encoding) : x);

export function encodedBytes(source, encoding, errors) {
  return encoding === undefined ? newBytes(source) : strEncode(toText(source), encoding, errors);
}

export const encodedByteArray = (source, encoding, errors) => newByteArray(encodedBytes(source, encoding, errors));

export function decodedStr(source = "", shape, encoding, errors) {
  return (encoding ?? errors) === undefined ? str(source, shape) : bytesDecode(source, encoding, errors);
}

export function bytesHex(bytes, separator = "", every = 1) {
  if (!/^[\0-\x7f]?$/.test(separator)) throw new ValueError("sep must be one ASCII character");
  const isBreak = (at) => at > 0 && (every > 0 ? bytes.$size - at : at) % every === 0;
  return Array.from(
    bytes.$view(),
    (code, at) => (isBreak(at) ? separator : "") + code.toString(16).padStart(2, "0"),
  ).join("");
}

function fromHex(text) {
  if (text.replace(/[\t-\r ]|[\da-f]{2}/gi, "")) throw new ValueError("non-hexadecimal number found in fromhex() arg");
  return Uint8Array.from(text.match(/\S\S/g) ?? [], (pair) => parseInt(pair, 16));
}

export const bytesFromHex = (text) => new Bytes(fromHex(text));
export const byteArrayFromHex = (text) => new ByteArray(fromHex(text));

/** From the lowest byte first to the given order, or back. */
function inOrder(codes, order) {
  if (order !== "big" && order !== "little") throw new ValueError("byteorder must be either 'little' or 'big'");
  return order === "big" ? codes.reverse() : codes;
}

export function intToBytes(x, length = 1, order = "big", isSigned = false) {
  if (length < 0) throw new ValueError("length argument must be non-negative");
  const value = x.$big ?? BigInt(x.valueOf());
  const codes = new Uint8Array(length).map((_, i) => Number((value >> BigInt(8 * i)) & 255n));
  const bytes = new Bytes(inOrder(codes, order));
  if (BigInt[isSigned ? "asIntN" : "asUintN"](8 * length, value) === value) return bytes;
  throw new OverflowError(`${repr(x)} does not fit in ${length} bytes`);
}

export function intFromBytes(source, order = "big", isSigned = false) {
  const codes = inOrder(bufferOf(isInt(source) ? source : newBytes(source)).slice(), order);
  const value = codes.reduceRight((sum, code) => (sum << 8n) | BigInt(code), 0n);
  return narrow(isSigned ? BigInt.asIntN(8 * codes.length, value) : value);
}
