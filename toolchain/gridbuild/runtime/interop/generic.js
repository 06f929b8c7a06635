// The generic operations for a program that uses JavaScript, where a value of unknown type may be one of its objects.
// Other programs carry none of this. A `form` is what the stubs say of the member: see lower/interop/dynamic.py.
import { Slice } from "../containers/slices.js";
import { contains, delitem, getitem, setitem } from "../containers/subscripts.js";
import { attribute, bound } from "../core/attributes.js";
import { expected } from "../core/coerce.js";
import { AttributeError } from "../core/errors.js";
import { border, typeName } from "../core/values.js";
import { setAnyAttribute } from "../objects/reflection.js";
import { assignUserData, assignValue } from "./assignment.js";
import { takesNew } from "./classes.js";
import { callback, foreignCallable, foreignFunction, toJs } from "./convert.js";
import { isForeign, isForeignMember, isRecord, isThreeValue } from "./foreign.js";
import { isArrayLike, jsDeleteItem, jsHas, jsItem, jsSetItem } from "./records.js";
import { addAttribute, userData } from "./subclasses.js";

// Those that have been read from JavaScript's objects, such as a matrix's `elements`.
const foreignArrays = /* @__PURE__ */ new WeakSet();

const hasItems = (x) => !Array.isArray(x) && isForeign(x) && (isRecord(x) || isArrayLike(x));

export function getitemAtBorder(x, key) {
  if (!hasItems(x) || key instanceof Slice) return getitem(x, key);
  const value = jsItem(x, key);
  if (Array.isArray(value) && !x.$kept) foreignArrays.add(value);
  return value;
}

export const delitemAtBorder = (x, key) => (isRecord(x) ? jsDeleteItem(x, key) : delitem(x, key));
export const containsAtBorder = (x, item) => (hasItems(x) ? jsHas(x, item) : contains(x, item));

export function setitemAtBorder(x, key, value) {
  if (hasItems(x)) return jsSetItem(x, key, value);
  return setitem(x, key, value?.$isFloat && foreignArrays.has(x) ? toJs(value) : value);
}

export function attributeAtBorder(owner, name, fallback, form) {
  if (!isForeignMember(owner, name)) {
    const lacksFlag = form?.isFlag && (isForeign(owner) || owner?.constructor?.$inherits);
    return attribute(owner, name, lacksFlag ? false : fallback);
  }
  if (name === "userData" && isRecord(owner.userData)) return userData(owner);
  if (owner.$kept) return jsHas(owner, name) ? jsItem(owner, name) : attribute(owner, name, fallback);
  const value = owner[name] ?? null;
  if (typeof value === "function" && !Object.hasOwn(owner, name)) return foreignFunction(bound(owner, name), form);
  if (Array.isArray(value)) foreignArrays.add(value);
  return form?.read ? form.read(value) : value;
}

/** What to call the method `name` on: `owner`, or for a method of JavaScript's an object that converts on the way. */
export function foreignReceiver(owner, name, form) {
  // A name that is a keyword in Python has `_` added.
  const key = name.endsWith("_") && isForeign(owner) && !(name in owner) ? name.slice(0, -1) : name;
  if (!isForeignMember(owner, key) || owner.$kept) return owner;
  const standIn = {};
  standIn[name] = foreignCallable((...given) => callMethod(owner, key, given), form);
  return standIn;
}

function callMethod(owner, name, given) {
  // three.js would take `x` of a tuple without a word, and go on with NaN. Typed code is refused by the build.
  const takesVectors = name === "lookAt" || (isThreeValue(owner) && !name.endsWith("Array"));
  if (takesVectors && given.some(Array.isArray))
    expected(`numbers or a vector for ${name}()`, given.find(Array.isArray));
  if (name === "postMessage" || name === "structuredClone") given = border.withoutViews?.(given) ?? given;
  // A method is inherited, and a class is its namespace's own.
  return Object.hasOwn(owner, name) && takesNew(Object(owner[name]))
    ? new owner[name](...given)
    : owner[name](...given);
}

export function setAttributeAtBorder(owner, name, value, form) {
  if (isRecord(owner)) return jsSetItem(owner, name, value);
  // Most materials have no `defines` until they are given some.
  if (isForeignMember(owner, name) || (name === "defines" && owner?.isMaterial)) setForeign(owner, name, value, form);
  else if (isForeign(owner)) addAttribute(owner, name, value);
  else setAnyAttribute(owner, name, value);
  return null;
}

/** `takes` has the converters for a function that is stored here. */
function setForeign(owner, name, value, { takes, Color } = {}) {
  if (name === "userData") assignUserData(owner, value);
  else if (isThreeValue(owner[name]) || (Color && owner.isScene)) assignValue(owner, name, value, Color);
  else if (!Reflect.set(owner, name, takes ? callback(value, takes) : toJs(value))) {
    throw new AttributeError(`cannot set attribute '${name}' of '${typeName(owner)}' object`);
  }
}
