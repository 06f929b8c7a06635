// Calls whose arguments can be matched to parameters only at run time.
//
// A signature is text: one word a parameter. `x` is required and `x=` optional, `/` has no name,
// `:x` is keyword-only, and `*` and `**` gather the rest.
import { Dict, filled } from "../containers/dict.js";
import { attribute, findAttribute } from "../core/attributes.js";
import { expected } from "../core/coerce.js";
import { PyTypeError } from "../core/errors.js";
import { border, tupleFrom, typeName } from "../core/values.js";

/** The last argument of an open function: one with `**`, or with parameters after `*`. */
export class Keywords {
  constructor(named) {
    this.named = named;
  }
}

const parsedSignatures = /* @__PURE__ */ new Map();

function parse(signature) {
  let parsed = parsedSignatures.get(signature);
  if (parsed === undefined) {
    const parameters = (signature.match(/\S+/g) ?? []).map((word) => ({
      name: word.replace(/[:=]/g, ""),
      isNamed: word[0] === ":",
      isOptional: word.endsWith("="),
      gathers: word[0] === "*",
    }));
    parsedSignatures.set(signature, (parsed = { parameters, isOpen: /\*\*|\* /.test(signature) }));
  }
  return parsed;
}

/** One value for each parameter; `undefined` where the default applies. `named` may become the `**` itself. */
export const bind = (signature, given, named) => bindTo(parse(signature).parameters, given, named);

function bindTo(parameters, given, named) {
  const slots = new Array(parameters.length);
  const count = named?.size ?? 0;
  let used = 0;
  let left = count;
  for (let at = 0; at < parameters.length; at++) {
    const { name, isNamed, isOptional, gathers } = parameters[at];
    let value = left > 0 && !gathers ? named.get(name) : undefined;
    if (value !== undefined) left--;
    if (name === "**") {
      value = left === count && named?.constructor === Dict ? named : unplaced(parameters, named);
      left = 0;
    } else if (name === "*") value = tupleFrom(given.slice(used, (used = given.length)));
    else if (!isNamed && used < given.length) {
      const next = given[used++];
      if (value !== undefined && next !== undefined) throw new PyTypeError(`got multiple values for '${name}'`);
      if (next !== undefined) value = next;
    }
    if (value === undefined && !isOptional) throw new PyTypeError(`missing a required argument: '${name}'`);
    slots[at] = value;
  }
  if (used < given.length) throw new PyTypeError(`takes ${used} positional arguments but ${given.length} were given`);
  if (left > 0) unexpected(unplaced(parameters, named));
  return slots;
}

function asMapping(x) {
  const mapping = (import.meta.border && border.asDict?.(x)) || x;
  return mapping?.keys && mapping.__getitem__ ? mapping : expected("a mapping", x);
}

/** The keywords that no parameter is named for. */
function unplaced(parameters, named) {
  const left = new Dict();
  named?.forEach(
    (value, name) => parameters.some((each) => each.name === name && !each.gathers) || left.set(name, value),
  );
  return left;
}

function unexpected(named) {
  throw new PyTypeError(`got an unexpected keyword argument '${named.keys().next().value}'`);
}

/** What an open function does with the arguments that it was called with. */
export function bindOpen(signature, given) {
  const named = given.length > 0 && given[given.length - 1] instanceof Keywords ? given.pop().named : undefined;
  return signature === "**" && named?.constructor === Dict && !given.length ? [named] : bind(signature, given, named);
}

/** The same for a function that has taken the first few as parameters, which are undefined where there were fewer. */
export function bindRest(signature, first, rest) {
  while (rest.length === 0 && first.length > 0 && first.at(-1) === undefined) first.pop();
  return bindOpen(signature, [...first, ...rest]);
}

/** The `**kwargs` of a call without any, for a function that only passes them on. */
export const NO_KEYWORDS = /* @__PURE__ */ new Dict();

/** The arguments to call a function of this signature with. */
export function arrange(signature, given, named) {
  const { parameters, isOpen } = parse(signature);
  if (isOpen) return named?.size ? [...given, new Keywords(named)] : given;
  const slots = bindTo(parameters, given, named);
  return parameters[parameters.length - 1]?.gathers ? [...slots.slice(0, -1), ...slots.at(-1)] : slots;
}

/** `items`, after a check that they are from `least` to `most`, as the signature wants after `before` arguments. */
export function spreadOver(items, least, most, signature, before) {
  if (items.length < least || items.length > most) bind(signature, Array(before + items.length).fill(null));
  return items;
}

/** Keywords from a list of names and values, in which a name of null stands before a `**mapping`. */
export function gatherKeywords(parts) {
  if (parts.length === 2 && parts[0] === null && parts[1]?.$map === null) return parts[1].$copy();
  const named = new Dict();
  const add = (value, name) => {
    if (typeof name !== "string") throw new PyTypeError("keywords must be strings");
    if (named.has(name)) throw new PyTypeError(`got multiple values for keyword argument '${name}'`);
    named.set(name, value);
  };
  for (let i = 0; i < parts.length; i += 2) {
    const part = parts[i + 1];
    if (parts[i] !== null) add(part, parts[i]);
    else (part instanceof Dict ? part : filled(new Dict(), asMapping(part))).forEach(add);
  }
  return named;
}

export function describe(callable, name, signature) {
  callable.__name__ = name;
  callable.$signature = signature;
  return callable;
}

/** For a method that takes an instance, which a read from its class must then be given. */
export function describeMethod(method, name, signature) {
  method.$unbind = unbind;
  return describe(method, name, signature);
}

export function signatureOf(callable) {
  return (callable.$class ?? callable.__call__ ?? callable).$signature;
}

export function callWith(callable, given, named) {
  if (!named?.size) return callable(...given);
  const signature = signatureOf(callable);
  if (signature === undefined) unexpected(named);
  return callable(...arrange(signature, given, named));
}

const counts = /* @__PURE__ */ new Map();

/** The least and the most arguments that a call without keywords can have. */
function countsOf(signature) {
  const parameters = parse(signature).parameters.filter(({ name }) => name !== "**");
  const places = parameters.filter(({ name, isNamed }) => name !== "*" && !isNamed);
  const lacksKeyword = parameters.some(({ isNamed, isOptional }) => isNamed && !isOptional);
  const least = lacksKeyword ? Infinity : places.filter(({ isOptional }) => !isOptional).length;
  counts.set(signature, [least, parameters.some(({ name }) => name === "*") ? Infinity : places.length]);
  return counts.get(signature);
}

/** `callable`, after a check that it can be called with this many arguments and no keywords. */
export const counted = (callable, count) => (callable?.$count === count ? callable : checkCount(callable, count));

function checkCount(callable, count) {
  if (typeof callable !== "function") throw new PyTypeError(`'${typeName(callable)}' object is not callable`);
  const signature = callable.$class?.$call ? undefined : signatureOf(callable);
  if (signature !== undefined) {
    const range = counts.get(signature) ?? countsOf(signature);
    // Binding them says what is wrong.
    if (count < range[0] || count > range[1]) bind(signature, Array(count).fill(null));
    // A callable instance is no function to JavaScript's `call`.
    if (!callable.__call__) callable.$count = count;
  }
  return callable;
}

/** Like `callWith`, and raises for a wrong number of positional arguments too. */
export function callCounted(callable, given, named) {
  return named?.size ? callWith(callable, given, named) : counted(callable, given.length)(...given);
}

/** The same with the arguments spread, so that the caller's own need not exist as an array. */
export const callSpread = (callable, named, ...given) => callCounted(callable, given, named);

export function wrongArguments(name) {
  throw new PyTypeError(`${name}() cannot take these arguments`);
}

/** What to call, with `owner` as `this`, for `owner.name(...)`. The library gives no `count`. */
export const methodOf = (owner, name, count) => methodFound(owner, name, count, owner?.[name]);

/** The same, where compiled code has read the property itself so that the engine learns each place apart. */
export function methodFound(owner, name, count, found) {
  return found?.$count === count && count !== undefined ? found : findMethod(owner, name, count, found);
}

function findMethod(owner, name, count, found) {
  const isAtHand = !owner?.$class && findAttribute(owner, name) === name;
  const method = isAtHand ? found : attribute(owner, name);
  if (count !== undefined || typeof method !== "function") checkCount(method, count);
  return method.__call__ ? (...given) => method(...given) : method;
}

/** `specialized` makes a function for the usual call, from the function for any and from what the partial holds. */
export function partial([func, ...first], named, specialized) {
  const general = (given) => {
    const later = given.length > 0 && given[given.length - 1] instanceof Keywords ? given.pop().named : undefined;
    if (named === undefined && later === undefined) return callCounted(func, [...first, ...given]);
    return callCounted(func, [...first, ...given], new Map([...(named ?? []), ...(later ?? [])]));
  };
  const applied = specialized?.(general, func, ...first, ...(named?.values() ?? [])) ?? ((...given) => general(given));
  applied.$rebind = (convert) => partial([func, ...first].map(convert), named && convert(named));
  return Object.assign(applied, { $signature: "* **", func, args: tupleFrom(first), keywords: named ?? new Dict() });
}

export function wraps(wrapped) {
  return (wrapper) => {
    // The attributes that the program has set on it.
    for (const key in wrapped.$class ? {} : wrapped) if (!/^(\$|__)/.test(key)) wrapper[key] = wrapped[key];
    wrapper.__name__ = wrapped.__name__;
    wrapper.__wrapped__ = wrapped;
    return wrapper;
  };
}

/** `super().name` as a value. */
export function boundBase(method, self) {
  const bound = describe(method.bind(self), method.__name__, method.$signature);
  bound.$isBound = true;
  return bound;
}

/** A method as a function that takes the instance first. */
export function unbind(method) {
  const signature = method.$signature === undefined ? undefined : `/ ${method.$signature}`;
  if (method.$function === undefined) {
    method.$function = describe((self, ...given) => method.apply(self, given), method.__name__, signature);
    method.$function.$method = method;
  }
  return method.$function;
}

/** A decorator's result as a method; given `classObject`, as a class method. */
export function asMethod(callable, classObject) {
  function method(...given) {
    return callable(classObject ? classObject(this.constructor) : this, ...given);
  }
  method.$function = callable;
  if (!classObject) method.$unbind = unbind;
  return describe(method, callable.__name__, signatureOf(callable)?.replace(/^[^*: ][^ ]* ?/, ""));
}
