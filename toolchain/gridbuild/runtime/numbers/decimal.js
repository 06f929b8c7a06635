// Floats in decimal, rounded as CPython does: from the exact value, and a tie to the even digit.

/** A finite float as an exact fraction: a bigint, and the power of two that divides it. */
export function binaryFraction(x) {
  let shift = 0n;
  for (; !Number.isInteger(x); shift++) x *= 2;
  return [BigInt(x), 1n << shift];
}

/** The digits of size * 10**places, rounded to a whole number. */
export function scaledDigits(size, places) {
  let [top, bottom] = binaryFraction(size);
  if (places < 0) bottom *= 10n ** BigInt(-places);
  else top *= 10n ** BigInt(places);
  const whole = top / bottom;
  const excess = 2n * (top % bottom) - bottom;
  return String(excess > 0n || (excess === 0n && whole % 2n === 1n) ? whole + 1n : whole);
}

export const isNegative = (x) => x < 0 || Object.is(x, -0);

const UNITS = [1, 10, 100, 1000];

/** The format `.Nf`. */
export function formatFixed(x, places) {
  x = +x;
  // Well away from a tie, the error in `scaled` cannot change a digit.
  const scaled = x * UNITS[places];
  const nearest = Math.round(scaled);
  if (nearest > 0 && nearest < 1e9 && Math.abs(scaled - nearest) < 0.499) {
    const unit = UNITS[places];
    const whole = Math.floor(nearest / unit);
    return places === 0 ? "" + whole : whole + "." + String(nearest - whole * unit + unit).slice(1);
  }
  // toFixed() is exact, but rounds a tie upwards, drops the sign of -0 and has its limits.
  const halves = places < 30 ? Math.abs(x) * (2 << places) : NaN;
  if (halves < 1e21 && x !== 0 && !(Number.isInteger(halves) && halves % 2 === 1)) return x.toFixed(places);
  if (x !== x) return "nan";
  const sign = isNegative(x) ? "-" : "";
  if (!Number.isFinite(x)) return sign + "inf";
  const digits = (x === 0 ? "" : scaledDigits(Math.abs(x), places)).padStart(places + 1, "0");
  return sign + (places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`);
}

/** The format `0Nd`. */
export function formatPadded(x, width) {
  return x < 0 ? "-" + String(-x).padStart(width - 1, "0") : String(+x).padStart(width, "0");
}

/** The first `count` digits of a finite size, and the power of ten of the first. */
export function significantDigits(size, count) {
  if (size === 0) return ["0".repeat(count), 0];
  const exponent = +size.toExponential(40).split("e")[1];
  const digits = scaledDigits(size, count - 1 - exponent);
  return [digits.slice(0, count), exponent + digits.length - count];
}
