// Assigning to an attribute of a three.js object that holds a vector, a rotation or a colour.
//
//     mesh.position = (0, 3, 10)    material.color = "red"    mesh.scale = 2
import { newDict } from "../containers/dict.js";
import { expected, toReal } from "../core/coerce.js";
import { ValueError } from "../core/errors.js";
import { toList } from "../core/iteration.js";
import { isNumber, isStr, plain } from "../core/values.js";
import { isForeign, isThreeValue } from "./foreign.js";
import { jsSetItem } from "./records.js";
import { userData } from "./subclasses.js";

// An Object3D never lets go of these, so they are written into.
const FIXED = ["position", "rotation", "quaternion", "scale"];

function fill(target, value, name) {
  if (value?.constructor === target.constructor) return target.copy(value);
  if (target.isColor && (isStr(value) || isNumber(value))) return target.set(plain(value));
  if (name === "scale" && isNumber(value)) return target.setScalar(plain(value));
  if (isStr(value)) expected("numbers", value);
  const parts = toList(value);
  const count = target.isVector2 ? 2 : target.isVector4 || target.isQuaternion ? 4 : 3;
  if (parts.length !== count) throw new ValueError(`${name} takes ${count} numbers, not ${parts.length}`);
  return target.set(...parts.map(toReal));
}

/** `Color` is given for an attribute that may hold nothing to take the class from, as a scene's `background` may. */
export function assignValue(owner, name, value, Color) {
  const current = owner[name];
  if (owner.isObject3D && FIXED.includes(name)) fill(current, value, name);
  else if (value === null || isForeign(value) || isThreeValue(value)) owner[name] = value;
  // Into a new object, since the present one may be shared.
  else owner[name] = fill(Color ? new Color() : current.clone(), value, name);
}

/** `owner.userData = mapping`, which copies the items. */
export function assignUserData(owner, mapping) {
  const items = newDict(mapping);
  owner.userData = {};
  items.forEach((value, key) => jsSetItem(userData(owner), key, value));
}
