// The operators on values of any type: special methods first, then what the built-in types do.
import { listConcat, listExtend, listRepeat, refill, tupleConcat, tupleRepeat } from "../containers/list.js";
import { strRepeat } from "../core/code_points.js";
import { expected, toIndex } from "../core/coerce.js";
import { PyTypeError } from "../core/errors.js";
import { NotImplemented, isInt, isList, isNumber, isStr, isTuple, plain, tuple2 } from "../core/values.js";
import { Tuple, typeName } from "../core/values.js";
import { boxed, numberOf } from "../numbers/boxes.js";
import { longAdd, longAnd, longDivide, longFloorDiv, longMod, longMul, longOr } from "../numbers/long_operators.js";
import { longPow, longPowMod, longShiftLeft, longShiftRight, longSub, longXor } from "../numbers/long_operators.js";
import { bitAnd, bitOr, bitXor, divide, floatFloorDiv, floatMod, floatPow, intFloorDiv } from "../numbers/operators.js";
import { intMod, intPow, safe, shiftLeft, shiftRight } from "../numbers/operators.js";
import { sizeOfVector, vectorDifference, vectorNegative, vectorProduct, vectorQuotient } from "../numbers/vectors.js";
import { vectorSum } from "../numbers/vectors.js";
import { powMod } from "../numbers/wide.js";
import { percentFormat } from "../text/percent.js";

/** The result of a's method or b's reflected one; a subclass that overrides the latter is asked first. */
function ask(a, b, forward, reflected) {
  let backward = a?.constructor === b?.constructor ? undefined : b?.[reflected];
  let result = NotImplemented;
  if (forward && backward && b instanceof a.constructor && backward !== a[reflected]) {
    result = backward.call(b, a);
    backward = undefined;
  }
  if (result === NotImplemented && forward) result = forward.call(a, b);
  if (result === NotImplemented && backward) result = backward.call(b, a);
  return result;
}

function unsupported(symbol, a, b) {
  throw new PyTypeError(`unsupported operand type(s) for ${symbol}: '${typeName(a)}' and '${typeName(b)}'`);
}

/** For a method that compiled code has called itself, and that gave NotImplemented. */
export function declined(symbol, a, b, reflected) {
  const result = reflected ? ask(a, b, undefined, reflected) : NotImplemented;
  return result === NotImplemented ? unsupported(symbol, a, b) : result;
}

const isBuiltInNumber = (x) => typeof x === "number" || x?.$isFloat === true;

/** Make an operator from what it does to two ints, to two other numbers, and to other built-in values. */
function operator(name, symbol, onInts, onFloats, onOthers) {
  const method = `__${name}__`;
  const reflected = `__r${name}__`;
  return (a, b) => {
    if (!isBuiltInNumber(a) || !isBuiltInNumber(b)) {
      const result = ask(a, b, a?.[method], reflected);
      if (result !== NotImplemented) return result;
      if (!isNumber(a) || !isNumber(b)) return onOthers?.(a, b) ?? unsupported(symbol, a, b);
    }
    if (isInt(a) && isInt(b) && onInts) return onInts(a, b);
    return onFloats ? boxed(onFloats(numberOf(a), numberOf(b))) : unsupported(symbol, a, b);
  };
}

function inPlace(name, otherwise) {
  const method = `__i${name}__`;
  return (a, b) => {
    if (typeof a === "number") return otherwise(a, b);
    const result = a?.[method] ? a[method](b) : NotImplemented;
    return result === NotImplemented ? otherwise(a, b) : result;
  };
}

function concatenate(a, b) {
  if (isStr(a) && isStr(b)) return plain(a) + plain(b);
  if (isList(a) && isList(b)) return listConcat(a, b);
  if (isTuple(a) && isTuple(b)) return tupleConcat(a, b);
  return import.meta.border ? vectorSum(a, b) : undefined;
}

function repeat(a, b) {
  if (import.meta.border && (sizeOfVector(a) || sizeOfVector(b))) return vectorProduct(a, b);
  const [items, count] = isStr(a) || Array.isArray(a) ? [a, b] : [b, a];
  if (!isInt(count) && !count?.__index__) return undefined;
  if (isStr(items)) return strRepeat(plain(items), toIndex(count));
  if (isList(items)) return listRepeat(items, toIndex(count));
  return isTuple(items) ? tupleRepeat(items, toIndex(count)) : undefined;
}

export const addInts = import.meta.bigInts ? longAdd : (a, b) => safe(+a + +b);
const addFloats = (a, b) => a + b;
const subtractInts = import.meta.bigInts ? longSub : (a, b) => safe(a - b);
const subtractFloats = (a, b) => a - b;
const multiplyInts = import.meta.bigInts ? longMul : (a, b) => safe(a * b) + 0;
const multiplyFloats = (a, b) => a * b;
const interpolate = (a, b) => (isStr(a) ? percentFormat(plain(a), b) : a?.$interpolate?.(percentFormat, b));
const divideInts = import.meta.bigInts ? (a, b) => boxed(longDivide(a, b)) : undefined;
const floorDivideInts = import.meta.bigInts ? longFloorDiv : intFloorDiv;
const remainderOfInts = import.meta.bigInts ? longMod : intMod;
const divmodInts = (a, b) => tuple2(floorDivideInts(a, b), remainderOfInts(a, b));
const divmodFloats = (a, b) => tuple2(boxed(floatFloorDiv(a, b)), boxed(floatMod(a, b)));

const otherDifference = import.meta.border ? vectorDifference : undefined;
const otherQuotient = import.meta.border ? vectorQuotient : undefined;

const addAny = /* @__PURE__ */ operator("add", "+", addInts, addFloats, concatenate);
const subtractAny = /* @__PURE__ */ operator("sub", "-", subtractInts, subtractFloats, otherDifference);
const multiplyAny = /* @__PURE__ */ operator("mul", "*", multiplyInts, multiplyFloats, repeat);
const divideAny = /* @__PURE__ */ operator("truediv", "/", divideInts, divide, otherQuotient);
const floorDivideAny = /* @__PURE__ */ operator("floordiv", "//", floorDivideInts, floatFloorDiv);
const remainderAny = /* @__PURE__ */ operator("mod", "%", remainderOfInts, floatMod, interpolate);
const raiseAny = /* @__PURE__ */ operator("pow", "**", import.meta.bigInts ? longPow : intPow, floatPow);
export const lshift = /* @__PURE__ */ operator("lshift", "<<", import.meta.bigInts ? longShiftLeft : shiftLeft);
export const rshift = /* @__PURE__ */ operator("rshift", ">>", import.meta.bigInts ? longShiftRight : shiftRight);
export const and = /* @__PURE__ */ operator("and", "&", import.meta.bigInts ? longAnd : bitAnd);
export const or = /* @__PURE__ */ operator("or", "|", import.meta.bigInts ? longOr : bitOr);
export const xor = /* @__PURE__ */ operator("xor", "^", import.meta.bigInts ? longXor : bitXor);
export const matmul = /* @__PURE__ */ operator("matmul", "@");
export const divmod = /* @__PURE__ */ operator("divmod", "divmod()", divmodInts, divmodFloats);

// The commonest have a short way for bare numbers. A result with a fraction is a float whatever made it.
const isSmall = (x) => (x | 0) === x;
const isSureFloat = (x) => (typeof x === "number" ? !Number.isInteger(x) : x?.$isFloat === true);
const giveFloat = (a, b) => (isSureFloat(a) ? isBuiltInNumber(b) : isSureFloat(b) && isBuiltInNumber(a));

function addOthers(a, b) {
  if (typeof a === "string" && typeof b === "string") return a + b;
  if (typeof a === "boolean" && typeof b === "number") return add(a ? 1 : 0, b);
  if (typeof a === "number" && typeof b === "boolean") return add(a, b ? 1 : 0);
  if (a?.constructor === Tuple && b?.constructor === Tuple) return tupleConcat(a, b);
  return giveFloat(a, b) ? boxed(numberOf(a) + numberOf(b)) : addAny(a, b);
}

const subtractOthers = (a, b) => (giveFloat(a, b) ? boxed(numberOf(a) - numberOf(b)) : subtractAny(a, b));
const multiplyOthers = (a, b) => (giveFloat(a, b) ? boxed(numberOf(a) * numberOf(b)) : multiplyAny(a, b));

export function add(a, b) {
  if (typeof a !== "number" || typeof b !== "number") return addOthers(a, b);
  const sum = a + b;
  return !Number.isInteger(sum) || (isSmall(a) && isSmall(b)) ? sum : addOthers(a, b);
}

export function sub(a, b) {
  if (typeof a !== "number" || typeof b !== "number") return subtractOthers(a, b);
  const difference = a - b;
  return !Number.isInteger(difference) || (isSmall(a) && isSmall(b)) ? difference : subtractOthers(a, b);
}

export function mul(a, b) {
  if (typeof a !== "number" || typeof b !== "number") return multiplyOthers(a, b);
  const product = a * b;
  if (!Number.isInteger(product)) return product;
  return isSmall(a) && isSmall(b) && Math.abs(product) < 2 ** 53 ? product + 0 : multiplyOthers(a, b);
}

export function pow(a, b) {
  return b === 2 && isBuiltInNumber(a) && Math.abs(numberOf(a)) < 2 ** 26 ? mul(a, a) : raiseAny(a, b);
}

export function truediv(a, b) {
  return typeof a === "number" && typeof b === "number" && b !== 0 ? boxed(a / b) : divideAny(a, b);
}

const areCounts = (a, b) =>
  typeof a === "number" && typeof b === "number" && isSmall(a) && isSmall(b) && a >= 0 && b > 0;

export function floordiv(a, b) {
  return areCounts(a, b) ? (a / b) | 0 : floorDivideAny(a, b);
}

export function mod(a, b) {
  if (areCounts(a, b)) return a % b;
  return giveFloat(a, b) ? boxed(floatMod(numberOf(a), numberOf(b))) : remainderAny(a, b);
}

function addOrExtend(a, b) {
  if (!isList(a)) return add(a, b);
  const reflected = ask(a, b, undefined, "__radd__");
  if (reflected !== NotImplemented) return reflected;
  listExtend(a, b);
  return a;
}

const multiplyOrRefill = (a, b) => (isList(a) ? refill(a, listRepeat(a, toIndex(b))) : mul(a, b));

const addInPlace = /* @__PURE__ */ inPlace("add", addOrExtend);
const subtractInPlace = /* @__PURE__ */ inPlace("sub", sub);

export const iadd = (a, b) => (isBuiltInNumber(a) ? add(a, b) : addInPlace(a, b));
export const isub = (a, b) => (isBuiltInNumber(a) ? sub(a, b) : subtractInPlace(a, b));
export const imul = /* @__PURE__ */ inPlace("mul", multiplyOrRefill);
export const itruediv = /* @__PURE__ */ inPlace("truediv", truediv);
export const ifloordiv = /* @__PURE__ */ inPlace("floordiv", floordiv);
export const imod = /* @__PURE__ */ inPlace("mod", mod);
export const ipow = /* @__PURE__ */ inPlace("pow", pow);
export const ilshift = /* @__PURE__ */ inPlace("lshift", lshift);
export const irshift = /* @__PURE__ */ inPlace("rshift", rshift);
export const iand = /* @__PURE__ */ inPlace("and", and);
export const ior = /* @__PURE__ */ inPlace("or", or);
export const ixor = /* @__PURE__ */ inPlace("xor", xor);
export const imatmul = /* @__PURE__ */ inPlace("matmul", matmul);

const operand = (x) => (isNumber(x) ? +x : expected("a number", x));

export function neg(x) {
  if (x?.__neg__) return x.__neg__();
  if (import.meta.border && sizeOfVector(x)) return vectorNegative(x);
  return isInt(x) ? 0 - x : boxed(-operand(x));
}

export function pos(x) {
  if (x?.__pos__) return x.__pos__();
  if (import.meta.border && sizeOfVector(x)) return x.clone();
  return x?.$isFloat ? x : operand(x);
}

export function invert(x) {
  if (x?.__invert__) return x.__invert__();
  return isInt(x) ? subtractInts(-1, x) : expected("an int", x);
}

export function abs(x) {
  if (typeof x === "number") return Math.abs(x);
  if (x?.$isFloat) return boxed(Math.abs(x.$plain));
  return x?.__abs__ ? x.__abs__() : Math.abs(operand(x));
}

export function powBuiltin(base, exponent, modulus) {
  if (modulus == null) return pow(base, exponent);
  if (base?.__pow__) return base.__pow__(exponent, modulus);
  if (exponent?.__rpow__) return exponent.__rpow__(base, modulus);
  return (import.meta.bigInts ? longPowMod : powMod)(toIndex(base), toIndex(exponent), toIndex(modulus));
}
