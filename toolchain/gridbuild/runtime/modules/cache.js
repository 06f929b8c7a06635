// functools.cache and functools.lru_cache. In the dialect, gathering the arguments would cost more than the look-up.
import { packed } from "../containers/cells.js";
import { Dict, dictClear, dictOf, dictSet } from "../containers/dict.js";
import { toIndex } from "../core/coerce.js";
import { NotImplementedError } from "../core/errors.js";
import { findKey, removeKey } from "../core/hashing.js";
import { plain, tuple2, tupleFrom } from "../core/values.js";
import { Keywords, callWith } from "../objects/calls.js";
import { NamedTuple, showFields } from "../objects/records.js";

class CacheInfo extends NamedTuple {
  static $name = "CacheInfo";
  static $fields = ["hits", "misses", "maxsize", "currsize"];

  constructor(hits, misses, maxsize, currsize) {
    super(hits, misses, maxsize, currsize);
    Object.assign(this, { hits, misses, maxsize, currsize });
  }

  __repr__() {
    return showFields(this, "hits misses maxsize currsize");
  }
}

export const isCacheInfo = (x) => x instanceof CacheInfo;

// In a key, these stand before the keyword arguments, and for an argument that was left out.
const KEYWORDS = {};
const OMITTED = {};

// Two or three small ints make one from here up.
const PACKED = 1 << 29;

const listed = (args) => (args.includes(undefined) ? args.map((arg) => (arg === undefined ? OMITTED : arg)) : args);

function keyOf(args, named) {
  if (named) return tupleFrom([null, ...listed(args), KEYWORDS, ...[...named].flat()]);
  const first = args.length > 0 ? args[0] : null;
  if (args.length === 1 && typeof first === "string") return first;
  if (args.length === 1 && typeof first === "number") return first < PACKED ? first : tuple2(KEYWORDS, first);
  let code = args.length === 2 ? packed(plain(first), plain(args[1])) : -1;
  if (args.length === 3) code = packed(plain(first), plain(args[1]), plain(args[2] ?? null));
  return code < 0 ? tupleFrom(listed(args)) : PACKED + code;
}

function memoize(compute, limit) {
  // The least recently used comes first.
  const results = new Dict();
  let hits = 0;
  let misses = 0;
  const wrapper = (...args) => {
    const named = args.length > 0 && args[args.length - 1] instanceof Keywords ? args.pop().named : undefined;
    const key = keyOf(args, named);
    const held = limit === 0 ? undefined : findKey(results, key);
    let result = results.get(held);
    if (result !== undefined) {
      hits++;
      if (limit !== null && results.delete(held)) results.set(held, result);
      return result;
    }
    misses++;
    result = (named ? callWith(compute, args, named) : compute(...args)) ?? null;
    if (limit !== 0) dictSet(results, key, result);
    if (limit !== null && results.size > limit) removeKey(results, results.keys().next().value);
    return result;
  };
  return Object.assign(wrapper, {
    $signature: "* **",
    __name__: compute.__name__,
    __wrapped__: compute,
    cache_info: () => new CacheInfo(hits, misses, limit, results.size),
    cache_parameters: () => dictOf(["maxsize", limit, "typed", false]),
    cache_clear: () => {
      hits = misses = 0;
      return dictClear(results);
    },
  });
}

export const cache = (compute) => memoize(compute, null);

export function lruCache(maxsize = 128, typed = false) {
  if (typed) throw new NotImplementedError("in game code, lru_cache does not take typed=True");
  if (typeof maxsize === "function") return memoize(maxsize, 128);
  const limit = maxsize === null ? null : Math.max(0, toIndex(maxsize));
  return (compute) => memoize(compute, limit);
}
