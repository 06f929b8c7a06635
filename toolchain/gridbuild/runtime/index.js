// Everything that compiled code may import. A bundle keeps only what it uses.
// A folder imports only from itself and from the folders above it in this list.
// `import.meta.setOrder` and its like are switches: the bundler sets them, and drops the code that is off.

// How values are represented, and the protocols that all of them share.
export * from "./core/attributes.js";
export * from "./core/code_points.js";
export * from "./core/coerce.js";
export * from "./core/compare.js";
export * from "./core/errors.js";
export * from "./core/generators.js";
export * from "./core/hashing.js";
export * from "./core/iteration.js";
export * from "./core/key_index.js";
export * from "./core/repr.js";
export * from "./core/values.js";

// int and float.
export * from "./numbers/boxes.js";
export * from "./numbers/conversions.js";
export * from "./numbers/decimal.js";
export * from "./numbers/exact.js";
export * from "./numbers/long.js";
export * from "./numbers/long_operators.js";
export * from "./numbers/operators.js";
export * from "./numbers/rounding.js";
export * from "./numbers/sums.js";
export * from "./numbers/vectors.js";
export * from "./numbers/wide.js";

// list, tuple, dict, set, range and slice.
export * from "./containers/cells.js";
export * from "./containers/cpython_hash.js";
export * from "./containers/dict.js";
export * from "./containers/dict_records.js";
export * from "./containers/dict_views.js";
export * from "./containers/list.js";
export * from "./containers/range.js";
export * from "./containers/set.js";
export * from "./containers/set_order.js";
export * from "./containers/slices.js";
export * from "./containers/sorting.js";
export * from "./containers/subscripts.js";

// The methods of str, and formatting.
export * from "./text/case.js";
export * from "./text/format.js";
export * from "./text/layout.js";
export * from "./text/percent.js";
export * from "./text/regex.js";
export * from "./text/regex_flags.js";
export * from "./text/regex_replace.js";
export * from "./text/search.js";
export * from "./text/split.js";
export * from "./text/templates.js";

// bytes, bytearray, array and struct.
export * from "./binary/array.js";
export * from "./binary/bytes.js";
export * from "./binary/codecs.js";
export * from "./binary/methods.js";
export * from "./binary/packed.js";
export * from "./binary/struct.js";

// Built-in functions and operators that take values of any type.
export * from "./builtins/iterators.js";
export * from "./builtins/operators.js";
export * from "./builtins/print.js";
export * from "./builtins/reductions.js";

// What compiled classes, calls and statements need.
export * from "./objects/abstract.js";
export * from "./objects/calls.js";
export * from "./objects/classes.js";
export * from "./objects/copy.js";
export * from "./objects/copy_hooks.js";
export * from "./objects/coroutines.js";
export * from "./objects/descriptors.js";
export * from "./objects/documentation.js";
export * from "./objects/enums.js";
export * from "./objects/handling.js";
export * from "./objects/inheritance.js";
export * from "./objects/modules.js";
export * from "./objects/records.js";
export * from "./objects/reflection.js";
export * from "./objects/statements.js";
export * from "./objects/type_checks.js";

// The border with JavaScript libraries.
export * from "./interop/assignment.js";
export * from "./interop/classes.js";
export * from "./interop/convert.js";
export * from "./interop/display.js";
export * from "./interop/foreign.js";
export * from "./interop/generic.js";
export * from "./interop/list_views.js";
export * from "./interop/records.js";
export * from "./interop/subclasses.js";

// Standard modules, or the parts of them that are not written in Python.
export * from "./modules/bisect.js";
export * from "./modules/cache.js";
export * from "./modules/chain_map.js";
export * from "./modules/clock.js";
export * from "./modules/counter.js";
export * from "./modules/deque.js";
export * from "./modules/heapq.js";
export * from "./modules/itertools.js";
export * from "./modules/json_read.js";
export * from "./modules/json_write.js";
export * from "./modules/mappings.js";
export * from "./modules/math.js";
export * from "./modules/math_integers.js";
export * from "./modules/math_longs.js";
export * from "./modules/math_series.js";
export * from "./modules/math_special.js";
export * from "./modules/namespace.js";
export * from "./modules/numbers.js";
export * from "./modules/operator.js";
export * from "./modules/singledispatch.js";
export * from "./modules/warnings.js";
