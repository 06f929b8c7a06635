// The struct module. Native sizes and alignment are those of a 64-bit Linux.
import { toIndex, toReal } from "../core/coerce.js";
import { truth } from "../core/compare.js";
import { Exception, OverflowError, PyTypeError } from "../core/errors.js";
import { DONE, Stream, yielded } from "../core/iteration.js";
import { isInt, isNumber, tupleFrom } from "../core/values.js";
import { boxed } from "../numbers/boxes.js";
import { narrow } from "../numbers/operators.js";
import { roundHalfEven } from "../numbers/rounding.js";
import { Bytes, isByteArray } from "./bytes.js";
import { bufferOf } from "./packed.js";

export class StructError extends Exception {
  static $name = "error";
}

function fail(message) {
  throw new StructError(message);
}

const SIZES = { x: 1, c: 1, s: 1, "?": 1, b: 1, B: 1, h: 2, H: 2, e: 2, i: 4, I: 4, l: 4, L: 4, f: 4, q: 8, Q: 8, d: 8 };
const NATIVE_SIZES = { l: 8, L: 8, n: 8, N: 8 };
const layouts = /* @__PURE__ */ new Map();

/** The size of a format, its byte order, and for each value its letter, its offset and its width. */
function layoutOf(format) {
  if (layouts.has(format)) return layouts.get(format);
  const [, order, body] = /^([@=<>!]?)(.*)/s.exec(format);
  const isNative = order === "" || order === "@";
  const fields = [];
  let size = 0;
  for (const [, digits, letter] of body.matchAll(/(?![\t-\r ])(\d*)(.)/gs)) {
    const width = (isNative && NATIVE_SIZES[letter]) || SIZES[letter] || fail("bad char in struct format");
    const count = digits ? +digits : 1;
    if (isNative) size = Math.ceil(size / width) * width;
    if (letter === "s") fields.push([letter, size, count]);
    else if (letter !== "x") for (let i = 0; i < count; i++) fields.push([letter, size + i * width, width]);
    size += count * width;
  }
  if (layouts.size > 100) layouts.clear();
  return layouts.set(format, { size, fields, isLittle: order !== ">" && order !== "!" }).get(format);
}

function halfBits(value) {
  const size = Math.abs(value);
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  if (!Number.isFinite(size)) return sign | (size === Infinity ? 0x7c00 : 0x7e00);
  let power = -14;
  while (size >= 2 ** (power + 1)) power++;
  return sign | ((power + 14) * 1024 + roundHalfEven(size / 2 ** (power - 10)));
}

function halfValue(bits) {
  const [power, digits] = [(bits >> 10) & 31, bits & 1023];
  const size = power === 31 ? (digits ? NaN : Infinity) : (power ? digits + 1024 : digits * 2) * 2 ** (power - 25);
  return bits >> 15 ? -size : size;
}

const accessor = (letter, width) => `${width === 8 ? "Big" : ""}${letter < "a" ? "Uint" : "Int"}${8 * width}`;

function writeReal(view, letter, at, value, isLittle) {
  if (!isNumber(value) && !value?.__float__) fail("required argument is not a float");
  const real = toReal(value);
  if (letter === "d") return view.setFloat64(at, real, isLittle);
  const isTooLarge = letter === "e" ? Math.abs(real) >= 65520 : !Number.isFinite(Math.fround(real));
  if (isTooLarge && Number.isFinite(real)) throw new OverflowError(`float too large to pack with ${letter} format`);
  return letter === "e" ? view.setUint16(at, halfBits(real), isLittle) : view.setFloat32(at, real, isLittle);
}

function write(view, [letter, at, width], value, isLittle) {
  if (letter === "?") return view.setUint8(at, truth(value));
  if ("efd".includes(letter)) return writeReal(view, letter, at, value, isLittle);
  if (letter === "c" || letter === "s") {
    if (!value?.$isBinary || (letter === "c" && value.$size !== 1)) fail(`bad argument for '${letter}'`);
    return new Uint8Array(view.buffer).set(value.$view().subarray(0, width), at);
  }
  const given = isInt(value) || value?.__index__ ? toIndex(value) : fail("required argument is not an integer");
  const whole = given.$big ?? given;
  const least = letter < "a" ? 0 : -(256 ** width) / 2;
  if (whole < least || whole >= least + 256 ** width) fail(`${whole} does not fit the format '${letter}'`);
  return view[`set${accessor(letter, width)}`](at, width === 8 ? BigInt(whole) : whole, isLittle);
}

function read(codes, view, [letter, at, width], isLittle) {
  if (letter === "?") return codes[at] !== 0;
  if (letter === "c" || letter === "s") return new Bytes(codes.slice(at, at + width));
  if (letter === "e") return boxed(halfValue(view.getUint16(at, isLittle)));
  if (letter === "f" || letter === "d") return boxed(view[`getFloat${8 * width}`](at, isLittle));
  return narrow(view[`get${accessor(letter, width)}`](at, isLittle));
}

export const structSize = (format) => layoutOf(format).size;

export function structPack(format, values) {
  const { size, fields, isLittle } = layoutOf(format);
  if (values.length !== fields.length) fail(`pack expected ${fields.length} items for packing (got ${values.length})`);
  const view = new DataView(new ArrayBuffer(size));
  fields.forEach((field, i) => write(view, field, values[i], isLittle));
  return new Bytes(new Uint8Array(view.buffer));
}

function unpacked(format, codes) {
  const { size, fields, isLittle } = layoutOf(format);
  if (codes.length !== size) fail(`unpack requires a buffer of ${size} bytes`);
  const view = new DataView(codes.buffer, codes.byteOffset, size);
  return tupleFrom(fields.map((field) => read(codes, view, field, isLittle)));
}

/** The part of a buffer that a format covers from an offset, which may count from the end. */
function covered(format, buffer, offset) {
  const [codes, size] = [bufferOf(buffer), structSize(format)];
  const start = offset < 0 ? offset + codes.length : offset;
  if (start < 0 || start + size > codes.length) fail(`no room for ${size} bytes at offset ${offset}`);
  return codes.subarray(start, start + size);
}

export const structUnpack = (format, buffer) => unpacked(format, bufferOf(buffer));
export const structUnpackFrom = (format, buffer, offset = 0) => unpacked(format, covered(format, buffer, offset));

export function structPackInto(format, buffer, offset, values) {
  if (!isByteArray(buffer)) throw new PyTypeError("pack_into takes a bytearray");
  covered(format, buffer, offset).set(structPack(format, values).$items);
  return (buffer.$text = null);
}

export function structIterUnpack(format, buffer) {
  const [codes, size] = [bufferOf(buffer), structSize(format)];
  if (codes.length % size !== 0) fail(`iterative unpacking requires a buffer of a multiple of ${size} bytes`);
  let at = 0;
  return new Stream(() => (at < codes.length ? yielded(unpacked(format, codes.subarray(at, (at += size)))) : DONE));
}
