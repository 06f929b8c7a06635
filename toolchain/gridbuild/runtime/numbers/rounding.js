// From a float to an int, and round().
import { expected } from "../core/coerce.js";
import { OverflowError, ValueError } from "../core/errors.js";
import { isInt, isNumber } from "../core/values.js";
import { boxed } from "./boxes.js";
import { isNegative, scaledDigits } from "./decimal.js";
import { longRound } from "./long_operators.js";
import { narrow, overflow } from "./operators.js";

/** A float with no fraction, as an int. */
export function wholeToInt(x) {
  return Math.abs(x) <= 9007199254740992 ? x + 0 : notAnInt(x);
}

function notAnInt(x) {
  if (x !== x) throw new ValueError("cannot convert float NaN to integer");
  if (!Number.isFinite(x)) throw new OverflowError("cannot convert float infinity to integer");
  return import.meta.bigInts ? narrow(BigInt(x)) : overflow();
}

export const truncate = (x) => wholeToInt(Math.trunc(x));

export function roundHalfEven(x) {
  const nearest = Math.round(x);
  return nearest - x === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

const POWERS_OF_TEN = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];

function roundToPlaces(x, places) {
  const scaled = x * POWERS_OF_TEN[places];
  const nearest = Math.round(scaled);
  // Well away from a tie, the error in `scaled` cannot change the digit.
  if (Math.abs(scaled) < 1e12 && Math.abs(scaled - nearest) < 0.499) return nearest / POWERS_OF_TEN[places];
  if (!Number.isFinite(x) || places > 323) return x;
  const size = places < -308 ? 0 : Number(`${scaledDigits(Math.abs(x), places)}e${-places}`);
  if (size === Infinity) throw new OverflowError("rounded value too large to represent");
  return isNegative(x) ? -size : size;
}

/** round(x, places) of what is known to be a float, which may give -0.0. */
export const roundFloat = (x, places) => roundToPlaces(+x, +places);

export function round(x, places) {
  if (import.meta.bigInts && isInt(x)) return longRound(x, places);
  if (typeof x !== "number") {
    if (x?.__round__) return places == null ? x.__round__() : x.__round__(places);
    if (!isNumber(x)) expected("a number", x);
  }
  if (places == null) return wholeToInt(roundHalfEven(+x));
  return isInt(x) ? wholeToInt(roundToPlaces(+x, places)) : boxed(roundToPlaces(+x, places));
}
