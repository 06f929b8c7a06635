// Shortcuts for values whose static type is known. An int or a float may still be a bool or an IntEnum member.
import { ValueError } from "../errors.js";
import { floatPow } from "../numbers.js";
import { floatRepr, str } from "../repr.js";

const otherText = (x) => (x === true ? "True" : x === false ? "False" : x.__str__());

export const intText = (x) => (typeof x === "number" ? "" + x : otherText(x));
export const floatText = (x) => (typeof x === "number" ? floatRepr(x) : otherText(x));

/** A field with no format spec. */
export const plainText = (x, shape) => (x?.__format__ ? "" + x.__format__("") : str(x, shape));

export function square(x) {
  const result = x * x;
  return result !== Infinity ? result : floatPow(x, 2);
}

/** NaN spreads through the rest of the sum, which is then done again exactly. */
export const exactOrNaN = (x) => (x < 9007199254740992 && x > -9007199254740992 ? x : NaN);

export function wideSlice(text, start, stop) {
  return Array.from(text)
    .slice(start ?? 0, stop ?? undefined)
    .join("");
}

/** An item of a deque, by an index that is known to be in range. */
export const dequeAt = (deque, index) => deque.$ring[(deque.$head + index) & (deque.$ring.length - 1)];

export function noItems(name) {
  throw new ValueError(`${name}() iterable argument is empty`);
}
