// functools.singledispatch. The compiler gives each registered class as a rank and a test.
import { Keywords, callWith, wraps } from "../objects/calls.js";

export function singleDispatch(fallback) {
  const entries = [];
  const dispatcher = (...given) => {
    const named = given.at(-1) instanceof Keywords ? given.pop().named : undefined;
    return callWith(entries.find(({ fits }) => fits(given[0]))?.handler ?? fallback, given, named);
  };
  dispatcher.$signature = "* **";
  dispatcher.$register = (classes) => (handler) => {
    // The sort is stable, so of two for one class the later stays in front.
    entries.unshift(...classes.map(([rank, fits]) => ({ rank, fits, handler })));
    entries.sort((a, b) => b.rank - a.rank);
    return handler;
  };
  return wraps(fallback)(dispatcher);
}
