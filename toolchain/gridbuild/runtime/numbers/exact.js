// What a sum or a product of two floats loses to rounding, for results that must be right to the last digit.

export function sumError(a, b, sum) {
  const part = sum - a;
  return a - (sum - part) + (b - part);
}

function upperHalf(x) {
  const spread = x * 134217729;
  return spread - (spread - x);
}

export function squareError(a) {
  const upper = upperHalf(a);
  const lower = a - upper;
  return upper * upper - a * a + 2 * upper * lower + lower * lower;
}

export function productError(a, b, product) {
  const upperA = upperHalf(a);
  const upperB = upperHalf(b);
  const lowerA = a - upperA;
  const lowerB = b - upperB;
  return upperA * upperB - product + upperA * lowerB + lowerA * upperB + lowerA * lowerB;
}
