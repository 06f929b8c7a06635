// array.array.
import { expected, toIndex, toReal } from "../core/coerce.js";
import { OverflowError, ValueError } from "../core/errors.js";
import { forEach, toList } from "../core/iteration.js";
import { showItems } from "../core/repr.js";
import { isStr } from "../core/values.js";
import { boxed } from "../numbers/boxes.js";
import { narrow } from "../numbers/operators.js";
import { Bytes } from "./bytes.js";
import { Growable, bufferOf, packedAppend } from "./packed.js";

// Those of eight bytes are kept as doubles, which hold every int that game code has.
const KINDS = {
  b: Int8Array,
  B: Uint8Array,
  h: Int16Array,
  H: Uint16Array,
  i: Int32Array,
  I: Uint32Array,
  l: BigInt64Array,
  L: BigUint64Array,
  q: BigInt64Array,
  Q: BigUint64Array,
  f: Float32Array,
  d: Float64Array,
};
const isWide = (typecode) => "lLqQ".includes(typecode);

class NumberArray extends Growable {
  static $name = "array";

  constructor(typecode, items, boxes) {
    super(items);
    this.typecode = typecode;
    this.itemsize = items.BYTES_PER_ELEMENT;
    this.$isReal = typecode === "f" || typecode === "d";
    this.$boxes = boxes && this.$isReal;
    const count = 256 ** this.itemsize;
    this.$least = typecode < "a" ? 0 : -count / 2;
    this.$end = this.$least + count;
  }

  $like(items) {
    return new NumberArray(this.typecode, items, this.$boxes);
  }

  $toList() {
    return this.$boxes ? Array.from(this.$view(), boxed) : super.$toList();
  }

  __getitem__(index) {
    const item = super.__getitem__(index);
    return this.$boxes ? boxed(item) : item;
  }

  $compares(other) {
    return isNumberArray(other);
  }

  $joins(other) {
    return isNumberArray(other) && other.typecode === this.typecode;
  }

  $bytes() {
    const items = isWide(this.typecode) ? KINDS[this.typecode].from(this.$view(), BigInt) : this.$view();
    return new Uint8Array(items.buffer, 0, items.byteLength);
  }

  $fit(value) {
    if (this.$isReal) return typeof value === "number" ? value : toReal(value);
    const whole = typeof value === "number" && (value | 0) === value ? value : toIndex(value);
    if (whole >= this.$least && whole < this.$end) return whole;
    throw new OverflowError(`${whole} does not fit in an array of '${this.typecode}'`);
  }

  $listed(values) {
    return Array.from(this.$joins(values) ? values.$view() : expected("an array of the same kind", values));
  }

  __repr__() {
    const items = this.$size ? `, [${showItems(this.$view(), { i: { f: this.$isReal } })}]` : "";
    return `array('${this.typecode}'${items})`;
  }
}

export const isNumberArray = (x) => x instanceof NumberArray;
/** For an array whose items are always read as floats. */
export const withBareItems = (array) => Object.assign(array, { $boxes: false });
export const arrayToBytes = (array) => new Bytes(array.$bytes().slice());

export function arrayFromList(array, values) {
  const items = toList(values).map((value) => array.$fit(value));
  return array.$splice(array.$size, array.$size, items);
}

export function arrayFromBytes(array, bytes) {
  const { buffer } = bufferOf(bytes).slice();
  if (buffer.byteLength % array.itemsize) throw new ValueError("bytes length not a multiple of item size");
  return array.$splice(array.$size, array.$size, Array.from(new KINDS[array.typecode](buffer), narrow));
}

export function arrayExtend(array, values) {
  if (isNumberArray(values)) array.__iadd__(values);
  else forEach(values, (value) => packedAppend(array, value));
  return null;
}

export function newNumberArray(typecode, source = []) {
  if (!Object.hasOwn(KINDS, typecode)) throw new ValueError("bad typecode (must be b, B, h, H, i, I, l, L, q, Q, f or d)");
  if (isStr(source)) expected("numbers", source);
  const array = new NumberArray(typecode, new (isWide(typecode) ? Float64Array : KINDS[typecode])(0), true);
  (source?.$isBinary ? arrayFromBytes : arrayFromList)(array, source);
  return array;
}
