// How JavaScript's objects print.
//
//     Vector3(1.0, 2.0, 3.0)    Color('#ff8800')    <Mesh name='rock' position=Vector3(0.0, 0.0, 0.0)>
import { repr, showItems, showOnce } from "../core/repr.js";
import { border, typeName } from "../core/values.js";
import { isRecord, isThreeValue, nameOf } from "./foreign.js";
import { recordAsDict } from "./records.js";

const FLOATS = { f: true, i: { f: true } };
// Those of these that an object has say most about it.
const MAIN_VALUES = "name position color min max center radius normal constant origin direction elements parameters";

function show(x) {
  const name = typeName(x);
  if (isRecord(x)) return showOnce(x, "{...}", () => repr(recordAsDict(x)));
  if (x instanceof Error) return `${name}(${repr(x.message)})`;
  if (x.isColor) return `${name}('#${x.getHexString()}')`;
  if (isThreeValue(x)) return `${name}(${showItems(x, FLOATS)})`;
  if (x.BYTES_PER_ELEMENT) return `${name}([${showItems(x, /Float/.test(name) ? FLOATS : undefined)}])`;
  if (x.constructor?.$name !== undefined && !x.constructor.$inherits) return undefined;
  const keys = MAIN_VALUES.split(" ").filter((key) => (x[key] ?? "") !== "" && typeof x[key] !== "function");
  const values = () => keys.map((key) => `${key}=${repr(x[key], FLOATS)}`).join(" ");
  return keys.length ? showOnce(x, "...", () => `<${name} ${values()}>`) : undefined;
}

/** Called first in a program that uses JavaScript. */
export function openBorder() {
  border.nameOf = nameOf;
  border.show = show;
  border.asDict = (x) => (isRecord(x) ? recordAsDict(x) : undefined);
}
