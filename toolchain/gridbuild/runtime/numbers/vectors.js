// `+`, `-`, `*` and `/` on the vectors of three.js. Each gives a new vector, or undefined for operands that do not fit.
import { isNumber, isTuple, plain } from "../core/values.js";
import { zeroDivision } from "./operators.js";

export const sizeOfVector = (x) => (x?.isVector3 ? 3 : x?.isVector2 ? 2 : x?.isVector4 ? 4 : 0);

/** An operand as a vector like `model`: another of that size, a tuple of as many numbers, or one number for all. */
function operand(x, model, takesNumber) {
  const size = sizeOfVector(model);
  if (sizeOfVector(x) === size) return x;
  if (isTuple(x)) return x.length === size && x.every(isNumber) ? model.clone().fromArray(x.map(plain)) : undefined;
  return takesNumber && isNumber(x) ? model.clone().setScalar(plain(x)) : undefined;
}

function combine(a, b, method, takesNumber) {
  const model = sizeOfVector(a) ? a : sizeOfVector(b) ? b : undefined;
  const left = model && operand(a, model, takesNumber);
  const right = left && operand(b, model, takesNumber);
  if (right && method === "divide" && [...right].includes(0)) zeroDivision();
  return right && (left === a ? a.clone() : left)[method](right);
}

export const vectorSum = (a, b) => combine(a, b, "add");
export const vectorDifference = (a, b) => combine(a, b, "sub");
export const vectorQuotient = (a, b) => combine(a, b, "divide", true);

export function vectorProduct(a, b) {
  return typeof b === "number" && sizeOfVector(a) ? a.clone().multiplyScalar(b) : combine(a, b, "multiply", true);
}

export const vectorNegative = (x) => x.clone().negate();
