// The host's half of `Program.assertions`. A failure is kept, since a program could catch one that was thrown.

let failure;

globalThis.assertValue = (value, place, low, high, isInt) => {
  if (value === undefined) {
    failure ??= `undefined at ${place}`;
  } else if (low !== undefined) {
    const isNumber = isInt ? Number.isInteger(value) && !Object.is(value, -0) : typeof value === "number";
    if (!isNumber || value < low || value > high) failure ??= `out of range at ${place}: ${value}, not ${low} to ${high}`;
  }
  return value;
};

/** What `run` returns, unless an assertion has failed since the last call. */
export function checked(run) {
  try {
    const trace = run();
    return failure ? `assertion: ${failure}` : trace;
  } finally {
    failure = undefined;
  }
}
