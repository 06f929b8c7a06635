// The math module's error and gamma functions.
import { productError, sumError } from "../numbers/exact.js";
import { domainError, rangeError } from "./math.js";

const ROOT_OF_PI = 1.772453850905516;

/** exp(-x * x), without the error of rounding the square. */
const bell = (x) => Math.exp(-x * x) * (1 - productError(x, x, x * x));

/** By a series whose terms are all positive, for a small x. */
function nearErf(x) {
  let sum = 1;
  for (let k = 30; k > 0; k--) sum = 1 + (sum * 2 * x * x) / (2 * k + 1);
  return (2 * x * sum * bell(x)) / ROOT_OF_PI;
}

/** By Laplace's continued fraction, for x of 1 or more. */
function farErfc(x) {
  if (x > 28) return 0;
  let rest = x;
  for (let k = Math.ceil(12 + 220 / (x * x)); k > 0; k--) rest = x + k / 2 / rest;
  return bell(x) / ROOT_OF_PI / rest;
}

export const mathErf = (x) => (Math.abs(x) >= 1 ? Math.sign(x) * (1 - farErfc(Math.abs(x))) : nearErf(x));
export const mathErfc = (x) => (x >= 1 ? farErfc(x) : x <= -1 ? 2 - farErfc(-x) : 1 - nearErf(x));

// From here on Stirling's series is exact to the last digit.
const LARGE = 12;
const STIRLING = [1 / 156, -691 / 360360, 1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12];
const stirlingRest = (x) => STIRLING.reduce((sum, term) => sum / (x * x) + term) / x;

/** sin(pi * x), exact near the whole numbers. */
function sinPi(x) {
  const whole = Math.round(x);
  return Math.sin(Math.PI * (x - whole)) * (whole % 2 ? -1 : 1);
}

function positiveGamma(x) {
  if (x > 172) return Infinity;
  let product = 1;
  if (Number.isInteger(x) && x < 24) {
    for (let k = 2; k < x; k++) product *= k;
    return product;
  }
  let steps = 0;
  for (; x + steps < LARGE; steps++) product *= x + steps;
  const y = x + steps;
  const half = y ** (y / 2 - 0.25);
  const correction = stirlingRest(y) + Math.log(y) * sumError(x, steps, y);
  return (half * Math.exp(-y) * Math.SQRT2 * ROOT_OF_PI * Math.exp(correction) * half) / product;
}

const isPole = (x) => x <= 0 && Number.isInteger(x);

export function mathGamma(x) {
  if (isPole(x) || x === -Infinity) domainError();
  if (!Number.isFinite(x)) return x;
  const result = x > 0 ? positiveGamma(x) : x > -1e-20 ? 1 / x : Math.PI / (sinPi(x) * -x) / positiveGamma(-x);
  return Number.isFinite(result) ? result : rangeError();
}

function positiveLogGamma(x) {
  if (x < LARGE) return x < 1e-20 ? -Math.log(x) : Math.log(positiveGamma(x));
  return (x - 0.5) * (Math.log(x) - 1) + Math.log(Math.SQRT2 * ROOT_OF_PI) - 0.5 + stirlingRest(x);
}

export function mathLgamma(x) {
  if (isPole(x)) domainError();
  if (!Number.isFinite(x)) return Math.abs(x);
  const reflected = () => Math.log(Math.PI) - Math.log(Math.abs(sinPi(x))) - Math.log(-x) - positiveLogGamma(-x);
  const result = x > -1e-20 ? positiveLogGamma(Math.abs(x)) : reflected();
  return Number.isFinite(result) ? result : rangeError();
}
