// The searches of the bisect module.

import { getitem } from "../containers/subscripts.js";
import { len, lt, truth } from "../core/compare.js";
import { ValueError } from "../core/errors.js";

function search(items, value, low, high, key, isAfterEquals) {
  if (low < 0) throw new ValueError("lo must be non-negative");
  const isList = items?.constructor === Array;
  if (high === null || high === -1) high = isList ? items.length : len(items);
  // A list of numbers is the usual case.
  while (low < high && isList && !key && typeof value === "number" && high <= items.length) {
    const middle = (low + high) >>> 1;
    const item = items[middle];
    if (typeof item !== "number") break;
    if (isAfterEquals ? value < item : !(item < value)) high = middle;
    else low = middle + 1;
  }
  return low < high ? searchAny(items, value, low, high, key, isAfterEquals) : low;
}

function searchAny(items, value, low, high, key, isAfterEquals) {
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    const item = getitem(items, middle);
    const rank = key ? key(item) : item;
    if (isAfterEquals ? truth(lt(value, rank)) : !truth(lt(rank, value))) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const bisectLeft = (items, value, low = 0, high = null, key) => search(items, value, low, high, key, false);
export const bisectRight = (items, value, low = 0, high = null, key) => search(items, value, low, high, key, true);
