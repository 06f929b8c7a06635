// How `copy` makes an instance of a class that has a say in it. Only such classes bring this code.
import { truth } from "../core/compare.js";
import { NotImplementedError } from "../core/errors.js";
import { typeName } from "../core/values.js";
import { unboxed } from "../numbers/boxes.js";
import { callCounted } from "./calls.js";
import { classObject } from "./classes.js";
import { blankLike, copyAttributes } from "./copy.js";

// The attributes of an instance have types of their own, which those of a dict's values need not fit.
function lacking(x) {
  throw new NotImplementedError(`in game code, give '${typeName(x)}' a __copy__ and a __deepcopy__ to copy it`);
}

function restored(copy, state, convert) {
  if (state !== null) copy.__setstate__ ? copy.__setstate__(convert(state)) : truth(state) && lacking(copy);
  return copy;
}

export function rebuildByHooks(x, convert, remember) {
  const recipe = x.__reduce_ex__?.(4) ?? x.__reduce__?.();
  if (typeof recipe === "string") return x;
  if (recipe) {
    const [make, given, state = null, ...items] = recipe;
    if (items.some((each) => each !== null)) lacking(x);
    return restored(remember(callCounted(make, [...given].map(convert))), state, convert);
  }
  if (x.constructor.$mixes || Array.isArray(x) || (x.__setstate__ && !x.__getstate__)) lacking(x);
  const blank = x.__new__
    ? remember(callCounted(x.__new__, [classObject(x.constructor), ...[...(x.__getnewargs__?.() ?? [])].map(convert)]))
    : remember(blankLike(x));
  const state = x.__getstate__?.();
  const isPlain = state === undefined || (!x.__setstate__ && isOwnState(x, state));
  return isPlain ? copyAttributes(x, Object.keys(x), blank, convert) : restored(blank, state, convert);
}

/** Whether it is a dict of just the instance's attributes. */
function isOwnState(x, state) {
  const names = Object.keys(x);
  return state?.size === names.length && names.every((name) => Object.is(unboxed(state.get(name)), unboxed(x[name])));
}
